// For the home screen: the way back into the campaign that was played last, when it has no battle on the table.
import { Play, ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import { engagementInHand } from '@shared/campaign/campaign';
import { goTo } from '../../app-state';
import { Button } from '../../ui/Button';
import { useAsked } from '../../use-asked';

function ReturnButton({ book, primary }: { book: string; primary: boolean }): ReactNode {
  const opened = useAsked({ type: 'book.open', book });
  const engagement = opened && engagementInHand(opened);
  if (primary && !engagement && opened?.campaign && !opened.campaign.linked?.ended)
    return (
      <Button
        // Until a battle has been fought here, Learn to play is the brass button.
        primary={opened.engagements.some(({ battle }) => battle !== null)}
        icon={<Play />}
        label="Continue"
        detail={opened.campaign.name}
        onPress={() => goTo({ name: 'roll', book })}
      />
    );
  if (engagement?.status !== 'reported') return null;
  return (
    <Button
      primary={primary}
      icon={<ScrollText />}
      label={primary ? 'Continue' : 'Read the return'}
      detail={engagement.title}
      onPress={() => goTo({ name: 'return', book, engagement: engagement.id })}
    />
  );
}

export function ReturnToRead({ primary }: { primary: boolean }): ReactNode {
  const latest = useAsked({ type: 'shelf.get' })?.books.find(({ kind }) => kind === 'campaign');
  return latest && <ReturnButton book={latest.id} primary={primary} />;
}
