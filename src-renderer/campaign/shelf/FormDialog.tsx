import { useEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { Dialog } from '../../ui/Dialog';

interface FormDialogProps {
  title: string;
  /** What its brass button says. */
  verb: string;
  barred?: string | null;
  /** It closes once this resolves to anything but null. */
  onSubmit: () => Promise<unknown>;
  onClose: () => void;
  widthRem?: number;
  children: ReactNode;
}

/** A dialog that opens at its first field, and is sent by Enter. */
export function FormDialog({ title, verb, barred, onSubmit, onClose, widthRem, children }: FormDialogProps): ReactNode {
  const form = useRef<HTMLDivElement>(null);
  const sending = useRef(false);
  useEffect(() => {
    const timer = setTimeout(() => form.current?.querySelector<HTMLElement>('input, select')?.focus());
    return () => clearTimeout(timer);
  }, []);
  function submit(): void {
    if (barred || sending.current) return;
    sending.current = true;
    void onSubmit().then((done) => {
      sending.current = false;
      if (done !== null) onClose();
    });
  }
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || (event.target as Element).matches('textarea, button, summary')) return;
    event.preventDefault();
    submit();
  }
  const buttons = [
    { label: 'Cancel', onPress: onClose },
    { label: verb, primary: true, barred, onPress: submit },
  ];
  return (
    <Dialog {...{ title, onClose, buttons, widthRem }}>
      <div ref={form} className="stack form-fields" onKeyDown={onKeyDown}>
        {children}
      </div>
    </Dialog>
  );
}
