import type { ReactNode } from 'react';
import { Button } from '../ui/Button';

export function ExportReport({ battle }: { battle: number }): ReactNode {
  return <Button small label="Report" barred={`The report of battle ${battle} cannot be made yet.`} onPress={() => undefined} />;
}
