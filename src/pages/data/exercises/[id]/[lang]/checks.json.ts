import type { APIRoute } from 'astro';
import { transformSync } from 'esbuild';
import type { ChecksDownload } from '../../../../../course/downloads';
import { readExercise, wordsOf } from '../../../../../course/exercises';
import { exerciseRoutes } from '../../../../../course/routes';

export const getStaticPaths = exerciseRoutes;

export const GET: APIRoute = ({ params }) => {
  const exercise = readExercise(params.id as string);
  const { checks, expectations, phrases } = wordsOf(exercise, params.lang as string);
  // Comments go. Names stay, since messages name the checks' tasks.
  const { code } = transformSync(exercise.checks, { loader: 'ts', minifyWhitespace: true });
  return Response.json({ code, checks, expectations, phrases } satisfies ChecksDownload);
};
