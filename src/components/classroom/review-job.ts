import { byName, type SourceFile } from '../../classroom/archive';
import { Collector } from '../../classroom/collect';
import { type Grader, Marker } from '../../classroom/marker';
import type { ClassMarks } from '../../classroom/marks';
import type { GradingPlan } from '../../classroom/plan';
import { withPrivateChecks } from '../../classroom/private-checks';
import { regrade } from '../../classroom/regrade';
import type { Translate } from '../../text/text';
import { fetchChecks, pageSandbox } from '../workbench/downloads';

export interface ReviewRequest {
  /** With no checks in it. They are fetched here. */
  plan: GradingPlan;
  files: SourceFile[];
  privateChecks: File[];
  exerciseIds: string[];
}

export function fromFile(file: File, name = file.name): SourceFile {
  return { name, size: file.size, read: async () => new Uint8Array(await file.arrayBuffer()) };
}

/** Every file in what was dropped, folders included. */
export async function droppedFiles({ items }: DataTransfer): Promise<SourceFile[]> {
  // Taken at once, since the list is emptied when the event ends.
  const dropped = Array.from(items, (item) => item.webkitGetAsEntry() ?? item.getAsFile());
  return (
    await Promise.all(dropped.map((each) => (each instanceof File ? [fromFile(each)] : each ? filesIn(each) : [])))
  ).flat();
}

async function filesIn(entry: FileSystemEntry): Promise<SourceFile[]> {
  if (entry.isFile)
    return [
      fromFile(
        await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject)),
        entry.fullPath.slice(1),
      ),
    ];
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: SourceFile[] = [];
  // A reader gives a hundred entries at a time.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return files;
    for (const child of batch) files.push(...(await filesIn(child)));
  }
}

/** The same regrade as the command's, in this page's sandbox. */
export async function review(
  request: ReviewRequest,
  t: Translate,
  signal: AbortSignal,
  onProgress: (done: number, total: number) => void,
): Promise<ClassMarks> {
  const sandbox = await pageSandbox();
  const exercises = await Promise.all(
    request.plan.exercises.map(async (exercise) => ({
      ...exercise,
      suites: [{ ...(await fetchChecks(exercise.id)), isPrivate: false }],
    })),
  );
  const privateFiles = new Map(
    await Promise.all(request.privateChecks.map(async (file) => [file.name, await file.text()] as const)),
  );
  const deployed = { ...request.plan, exercises };
  const plan =
    privateFiles.size > 0
      ? withPrivateChecks(deployed, privateFiles, (id) => request.exerciseIds.includes(id))
      : deployed;
  const collector = new Collector(plan.id);
  for (const file of request.files.toSorted(byName)) await collector.add(file);

  signal.addEventListener('abort', () => sandbox.stop());
  const grader: Grader = async (answer) => {
    signal.throwIfAborted();
    return (await sandbox.check(answer)) ?? Promise.reject(signal.reason);
  };
  return regrade(plan, collector, new Marker(grader, t), onProgress);
}
