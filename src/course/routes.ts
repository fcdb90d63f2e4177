import { exerciseIds } from './exercises';
import { languages } from './languages';

/** One route for each exercise in each of the interface's languages. */
export function exerciseRoutes(): { params: { id: string; lang: string } }[] {
  return exerciseIds().flatMap((id) => languages().map((lang) => ({ params: { id, lang } })));
}
