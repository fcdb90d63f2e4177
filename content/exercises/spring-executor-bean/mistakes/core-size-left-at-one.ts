// Fails: core-and-queue
import { availableProcessors, ThreadPoolTaskExecutor } from 'pool';

export function exportExecutor() {
  const executor = new ThreadPoolTaskExecutor();
  executor.setMaxPoolSize(4 * availableProcessors());
  executor.setQueueCapacity(100);
  executor.setKeepAliveSeconds(60);
  executor.setAllowCoreThreadTimeOut(true);
  executor.setThreadNamePrefix('export-');
  executor.setDaemon(true);
  return executor;
}
