import type { APIRoute } from 'astro';
import { micromark } from 'micromark';
import type { SolutionDownload } from '../../../../../course/downloads';
import { readExercise, wordsOf } from '../../../../../course/exercises';
import { hiddenSolutions } from '../../../../../course/hidden-solutions';
import { exerciseRoutes } from '../../../../../course/routes';
import { translateComments } from '../../../../../text/phrases';

export function getStaticPaths(): ReturnType<typeof exerciseRoutes> {
  const hidden = hiddenSolutions();
  return exerciseRoutes().filter(({ params }) => !hidden.has(params.id));
}

export const GET: APIRoute = ({ params }) => {
  const exercise = readExercise(params.id as string);
  const { solution, phrases } = wordsOf(exercise, params.lang as string);
  const source = translateComments(exercise.solution, phrases);
  return Response.json({ source, reasoningHtml: micromark(solution) } satisfies SolutionDownload);
};
