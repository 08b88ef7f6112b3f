// Which system's book the rulebook opens at.
import { useEffect } from 'react';
import { create } from 'zustand';

export const useInPlay = create<{ system: string | null }>(() => ({ system: null }));

/** For a screen that shows one system. */
export function useBookOf(system: string | undefined): void {
  useEffect(() => {
    useInPlay.setState({ system: system ?? null });
    return () => useInPlay.setState({ system: null });
  }, [system]);
}
