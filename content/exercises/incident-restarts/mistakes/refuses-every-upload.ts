// Fails: stays-healthy
export async function handle(request: { path: string }) {
  return request.path === '/health' ? 200 : 503;
}
