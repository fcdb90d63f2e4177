import type { APIRoute } from 'astro';
import { generateApiTypes } from '../../../course/api-types';

export const GET: APIRoute = () => Response.json(generateApiTypes());
