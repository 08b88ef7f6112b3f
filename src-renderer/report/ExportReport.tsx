import { FileText, Globe } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../ui/Button';
import type { Format } from './battle-report';
import { useMaking } from './use-making';

export function ExportReport({ battle }: { battle: number }): ReactNode {
  const { make, notice } = useMaking('The battle report');
  const save = (format: Format) => (): void =>
    make(async (onProgress) => (await import('./battle-report')).saveReport(battle, format, onProgress));
  return (
    <>
      <Button small icon={<Globe />} label="Report as HTML" onPress={save('html')} />
      <Button small icon={<FileText />} label="Report as PDF" onPress={save('pdf')} />
      {notice}
    </>
  );
}
