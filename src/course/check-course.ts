import { join } from 'node:path';
import { dequal } from 'dequal';
import { ENGLISH } from '../text/language';
import { planFor, readAssignments } from './assignments';
import { CONTENT, ID_PATTERN } from './content-folder';
import { type Exercise, exerciseIds, readExercise } from './exercises';
import { ContentFault } from './fault';
import { hiddenSolutions } from './hidden-solutions';
import { readLessons } from './lessons';

/** Throws at the first fault in how lessons, exercises and assignments fit together, or in any exercise. */
export function checkCourse(): void {
  const lessons = readLessons();
  const clash = lessons.find((lesson, index) => lesson.number === lessons[index - 1]?.number);
  if (clash)
    throw new ContentFault(
      clash.slug,
      `another lesson is also number ${clash.number}.`,
      'give each lesson its own number.',
    );
  const used = lessons.flatMap(({ exercises }) => exercises);
  const exercises = [...new Set([...used, ...exerciseIds()])].map((id) => readExercise(id));
  for (const { id } of exercises) {
    const uses = used.filter((other) => other === id).length;
    if (uses !== 1)
      throw new ContentFault(
        join(CONTENT, 'exercises', id),
        `it appears in lessons ${uses} times.`,
        `put <Exercise id="${id}" /> in exactly one lesson.`,
      );
  }
  refuseCopiedTranslations(exercises);
  for (const assignment of readAssignments()) {
    if (!ID_PATTERN.test(assignment.id))
      throw new ContentFault(
        assignment.path,
        'its name is not a valid id.',
        'use lower-case letters, digits and hyphens.',
      );
    const unknown = assignment.lessons.find((name) => !lessons.some(({ slug }) => slug === `lessons/${name}`));
    if (unknown)
      throw new ContentFault(
        assignment.path,
        `there is no lesson "${unknown}".`,
        'use the name of a file in content/docs/lessons, without .mdx.',
      );
    planFor(assignment);
  }
  hiddenSolutions();
}

/** A translation that came along with a copied folder would set its readers the old task. */
export function refuseCopiedTranslations(exercises: Exercise[]): void {
  for (const { id, text } of exercises)
    for (const [language, { hints }] of Object.entries(text)) {
      if (language === ENGLISH) continue;
      const twin = exercises.find(
        (other) => dequal(other.text[language]?.hints, hints) && !dequal(other.text.en, text.en),
      );
      if (twin)
        throw new ContentFault(
          join(CONTENT, 'exercises'),
          `${id} and ${twin.id} differ in English, but have the same ${language}.mdx.`,
          'delete the copied file, or translate it afresh.',
        );
    }
}
