import { Volume2, VolumeX } from 'lucide-react';
import { toggleMute, useApp } from '../app-state';
import type { ButtonProps } from '../ui/Button';

export function useMuteButton(): ButtonProps {
  const muted = useApp((app) => app.settings.muted ?? false);
  return { label: 'Mute', icon: muted ? <VolumeX /> : <Volume2 />, pressed: muted, onPress: toggleMute };
}
