import { Tooltip } from 'radix-ui';
import { useEffect, useId, useState, type ComponentProps, type ReactNode, type SyntheticEvent } from 'react';
import { createPortal } from 'react-dom';

const DELAY_MILLISECONDS = 250;
/** So soon after one tip, the next shows at once. */
const HASTE_MILLISECONDS = 300;

let lastShown = -Infinity;

interface TipProps {
  id: string;
  button: Element;
  byKeys: boolean;
  gap: number;
  onClose: () => void;
  children: ReactNode;
}

/** It is anchored to a blank that lies over the button, so that the button itself is never remade. */
function Tip({ id, button, byKeys, gap, onClose, children }: TipProps): ReactNode {
  const [box, setBox] = useState<DOMRect>();
  useEffect(() => {
    const delay = byKeys || performance.now() - lastShown < HASTE_MILLISECONDS ? 0 : DELAY_MILLISECONDS;
    const timer = setTimeout(() => setBox(button.getBoundingClientRect()), delay);
    return () => clearTimeout(timer);
  }, [button, byKeys]);
  useEffect(() => {
    if (!box) return;
    const stop = new AbortController();
    const onScroll = ({ target }: Event): unknown => target instanceof Node && target.contains(button) && onClose();
    window.addEventListener('scroll', onScroll, { capture: true, signal: stop.signal });
    return () => {
      stop.abort();
      lastShown = performance.now();
    };
  }, [box, button, onClose]);
  if (!box) return null;
  const { left, top, width, height } = box;
  return createPortal(
    <Tooltip.Root open onOpenChange={onClose}>
      <Tooltip.Trigger asChild>
        <span style={{ position: 'fixed', left, top, width, height, pointerEvents: 'none' }} />
      </Tooltip.Trigger>
      <Tooltip.Content className="tooltip" sideOffset={gap} collisionPadding={8}>
        <span id={id}>{children}</span>
      </Tooltip.Content>
    </Tooltip.Root>,
    document.body,
  );
}

interface TippedProps extends Omit<ComponentProps<'button'>, 'type'> {
  tip?: ReactNode;
  /** Pixels between the button and its tip. */
  gap: number;
}

/** A button whose tooltip is made only when it is pointed at or focused. An order sheet has a hundred. */
export function Tipped({ tip, gap, onClick, ...rest }: TippedProps): ReactNode {
  const id = useId();
  const [near, setNear] = useState<Pick<TipProps, 'button' | 'byKeys'> | null>(null);
  const come = ({ currentTarget, type }: SyntheticEvent): void =>
    setNear({ button: currentTarget, byKeys: type === 'focus' });
  const go = (): void => setNear(null);
  return (
    <>
      <button
        type="button"
        aria-describedby={near && tip ? id : undefined}
        onPointerEnter={come}
        onFocus={come}
        onPointerLeave={go}
        onPointerDown={go}
        onBlur={go}
        onClick={(event) => {
          go();
          onClick?.(event);
        }}
        {...rest}
      />
      {near && tip ? (
        <Tip {...near} {...{ id, gap }} onClose={go}>
          {tip}
        </Tip>
      ) : null}
    </>
  );
}
