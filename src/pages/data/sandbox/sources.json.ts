import type { APIRoute } from 'astro';
import { bundleSandbox } from '../../../sandbox/bundle';

export const GET: APIRoute = async () => Response.json(await bundleSandbox(process.cwd()));
