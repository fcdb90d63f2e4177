import type { ComponentChildren, JSX } from 'preact';
import type { PoolPlan } from '../../simulation/scenario';
import type { TextKey } from '../../text/text';
import { useText } from '../language';
import { sizeText } from '../PlanControls';
import { pagePath } from '../site-path';

export function Section({
  heading,
  action,
  children,
}: {
  heading: TextKey;
  action?: ComponentChildren;
  children: ComponentChildren;
}): JSX.Element {
  const t = useText();
  return (
    <section class="panel lab-section" aria-label={t(heading)}>
      <header class="panel-header">
        <h2 class="eyebrow">{t(heading)}</h2>
        {action}
      </header>
      <div class="lab-body">{children}</div>
    </section>
  );
}

export function Sizes({ plan }: { plan: PoolPlan }): JSX.Element {
  const t = useText();
  return (
    <>
      {t('chart.plan', {
        core: sizeText(t, plan.corePoolSize),
        maximum: sizeText(t, plan.maximumPoolSize),
        queue: sizeText(t, plan.queueCapacity),
      })}
    </>
  );
}

export function LessonLink({ lesson }: { lesson: string }): JSX.Element {
  return <a href={pagePath(`lessons/${lesson}/`)}>{useText()('lab.lesson')}</a>;
}
