import type { APIRoute, GetStaticPaths } from 'astro';
import { languages } from '../../../course/languages';
import { textUnder } from '../../../text/dictionaries';
import { RESULT_PREFIXES } from '../../../text/text';

export const getStaticPaths: GetStaticPaths = () => languages().map((lang) => ({ params: { lang } }));

export const GET: APIRoute = ({ params }) => Response.json(textUnder(params.lang as string, RESULT_PREFIXES));
