import type { ReactNode } from 'react';
import { Tipped } from './Tipped';

export interface ButtonProps {
  label: string;
  onPress: () => void;
  icon?: ReactNode;
  /** Only the icon shows, and the label becomes its tooltip. */
  iconOnly?: boolean;
  detail?: string;
  shortcut?: string;
  primary?: boolean;
  small?: boolean;
  pressed?: boolean;
  /** Why it cannot be used. It still takes the focus and the press, so that the reason can be given. */
  barred?: string | null;
  onBarred?: () => void;
  autoFocus?: boolean;
}

export function Button(props: ButtonProps): ReactNode {
  const { label, icon, iconOnly, detail, shortcut, barred } = props;
  const name = detail ? `${label}: ${detail}` : label;
  const tip = barred ?? (iconOnly ? `${name}${shortcut ? ` (${shortcut})` : ''}` : null);
  return (
    <Tipped
      tip={tip}
      gap={6}
      className={['button', props.primary && !barred && 'primary', props.small && 'small'].filter(Boolean).join(' ')}
      aria-label={name}
      aria-keyshortcuts={shortcut?.replace('Ctrl', 'Control').replace('Esc', 'Escape')}
      aria-disabled={Boolean(barred)}
      aria-pressed={props.pressed}
      autoFocus={props.autoFocus}
      // A click leaves the focus where it was, so that Enter goes on meaning "commit".
      onMouseDown={(event) => event.preventDefault()}
      onClick={barred ? props.onBarred : props.onPress}
    >
      {icon}
      {!iconOnly && label}
      {detail && <small> {detail}</small>}
      {shortcut && !iconOnly && <kbd data-key={shortcut} />}
    </Tipped>
  );
}
