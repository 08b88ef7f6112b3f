import { useState, type ReactNode } from 'react';

/** A section that is made only while it is open. */
export function Fold({ title, detail, children }: { title: string; detail?: string; children: ReactNode }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <details
      className="ground-fold"
      onToggle={({ currentTarget }) => {
        setOpen(currentTarget.open);
        if (currentTarget.open) requestAnimationFrame(() => currentTarget.scrollIntoView({ block: 'nearest' }));
      }}
    >
      <summary>
        <b>{title}</b> <small>{detail}</small>
      </summary>
      {open && children}
    </details>
  );
}
