import { Dialog as Radix } from 'radix-ui';
import type { CSSProperties, ReactNode } from 'react';
import { Button, type ButtonProps } from './Button';

interface DialogProps {
  title: string;
  onClose: () => void;
  /** The last one has the focus. With none, there is a button to close it. */
  buttons?: ButtonProps[];
  widthRem?: number;
  children: ReactNode;
}

export function Dialog({ title, onClose, buttons, widthRem = 32, children }: DialogProps): ReactNode {
  const shown = buttons ?? [{ label: 'Close', shortcut: 'Esc', onPress: onClose }];
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className="dialog-shade" />
        <Radix.Content
          className="dialog paper"
          style={{ '--width': `${widthRem}rem` } as CSSProperties}
          aria-describedby={undefined}
          onEscapeKeyDown={(event) => event.stopPropagation()}
        >
          <Radix.Title>{title}</Radix.Title>
          <div className="body stack">{children}</div>
          <footer className="row">
            {shown.map((button, index) => (
              <Button key={button.label} {...button} autoFocus={index === shown.length - 1} />
            ))}
          </footer>
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
