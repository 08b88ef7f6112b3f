// A worker thread that makes one automatic backup. It posts a message only if the database is damaged.
import { parentPort, workerData } from 'node:worker_threads';
import { faultOf } from './faults';
import { rotateBackups } from './rotation';

const database = workerData as string;

try {
  rotateBackups(database);
} catch (error) {
  const fault = faultOf(error, database);
  // SQLite's own errors do not cross between threads.
  if (fault?.kind !== 'damaged') throw new Error(`No backup was made: ${String(fault ?? error)}`, { cause: error });
  parentPort?.postMessage(fault.message);
}
