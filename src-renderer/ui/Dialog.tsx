import { Dialog as Radix } from 'radix-ui';
import { useState, type CSSProperties, type KeyboardEvent, type ReactNode } from 'react';
import { isDialogOpen } from '../commands';
import { Button, type ButtonProps } from './Button';
import { stopWhileScrolling } from './focus';

interface DialogProps {
  title: string;
  onClose: () => void;
  /** The last that can be pressed has the focus. With none, there is a button to close it. */
  buttons?: ButtonProps[];
  widthRem?: number;
  children: ReactNode;
}

/** What had the focus as the newest dialog opened, and then as each did that led to it. */
let trail: (Element | null)[] = [];

function noteOpeners(): (Element | null)[] {
  trail = [document.activeElement, ...(isDialogOpen() ? trail : [])];
  return trail;
}

export function Dialog({ title, onClose, buttons, widthRem = 32, children }: DialogProps): ReactNode {
  const shown = buttons ?? [{ label: 'Close', shortcut: 'Esc', onPress: onClose }];
  const [openers] = useState(noteOpeners);
  const handBack = (): void => {
    const opener = openers.find((each) => each?.isConnected);
    if (document.activeElement === document.body && opener instanceof HTMLElement) opener.focus();
  };
  // A click on the text takes the focus from the button that is marked Enter.
  const onKeyDown = (event: KeyboardEvent): void => {
    const onText = event.target instanceof Element && event.target.matches('.dialog, .dialog > .body');
    if (event.key !== 'Enter' || event.repeat || !onText) return;
    event.preventDefault();
    shown.find(({ shortcut, barred }) => shortcut === 'Enter' && !barred)?.onPress();
  };
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className="dialog-shade" />
        <Radix.Content
          className="dialog paper"
          style={{ '--width': `${widthRem}rem` } as CSSProperties}
          aria-describedby={undefined}
          onEscapeKeyDown={(event) => event.stopPropagation()}
          onKeyDown={onKeyDown}
          onCloseAutoFocus={handBack}
        >
          <Radix.Title>{title}</Radix.Title>
          <div ref={stopWhileScrolling} className="body stack">
            {children}
          </div>
          <footer className="row">
            {shown.map((button) => (
              <Button key={button.label} {...button} autoFocus={button === shown.findLast(({ barred }) => !barred)} />
            ))}
          </footer>
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
