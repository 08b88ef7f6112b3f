// The dialogs that the top bar, the tree and the strip of battles open.
import { useState, type ReactNode } from 'react';
import { engagementInHand, type Campaign } from '@shared/campaign/campaign';
import { dayText } from '@shared/campaign/days';
import { Dialog } from '../../ui/Dialog';
import { CalendarDialog } from '../between/CalendarDialog';
import { RecruitsDialog } from '../between/RecruitsDialog';
import { TextField } from '../shelf/Field';
import { FormDialog } from '../shelf/FormDialog';
import { SettingsFields } from '../shelf/SettingsFields';
import type { Changer } from '../use-book';
import { nextStep, stageOf, verdictOf, type CampaignForm } from './next-step';
import { recruitsFor, type Roll } from './roll';
import { AddUnitDialog, unnamed } from './unit-dialogs';
import { VerdictDialog } from './VerdictDialog';

function SettingsDialog(props: { campaign: Campaign; change: Changer; onClose: () => void }): ReactNode {
  const { campaign, change, onClose } = props;
  const [name, setName] = useState(campaign.name);
  const [settings, setSettings] = useState(campaign.settings);
  const keep = () => change({ type: 'campaign.change', book: campaign.id, name, settings });
  return (
    <FormDialog
      title="The campaign"
      verb="Keep the changes"
      widthRem={36}
      barred={unnamed(name)}
      onSubmit={keep}
      onClose={onClose}
    >
      <TextField label="Name" value={name} onChange={setName} />
      <SettingsFields linked={campaign.linked !== null} settings={settings} onChange={setSettings} />
    </FormDialog>
  );
}

interface CampaignDialogProps {
  form: CampaignForm;
  roll: Roll;
  change: Changer;
  open: (form: CampaignForm | null) => void;
}

export function CampaignDialog({ form, roll, change, open }: CampaignDialogProps): ReactNode {
  const { book, force } = roll;
  const onClose = (): void => open(null);
  switch (form) {
    case 'add-unit':
      return <AddUnitDialog roll={roll} onClose={onClose} />;
    case 'calendar':
      return (
        <CalendarDialog
          {...{ book, change, onClose }}
          recruits={recruitsFor(roll)}
          onRecruit={() => open('recruits')}
        />
      );
    case 'recruits':
      return <RecruitsDialog {...{ book, force, change, onClose }} due={recruitsFor(roll)} />;
    case 'settings':
      return book.campaign && <SettingsDialog campaign={book.campaign} {...{ change, onClose }} />;
    case 'story': {
      const [stage, verdict] = [stageOf(book), verdictOf(book)];
      if (!stage) return verdict && <VerdictDialog {...{ book, verdict, onClose }} />;
      const onward = [
        { label: 'Close', onPress: onClose },
        { ...nextStep(book, open), primary: true },
      ];
      return (
        <Dialog title={stage.title} widthRem={38} buttons={onward} onClose={onClose}>
          <small>{dayText(stage.date)}</small>
          <p className="prose">{stage.story}</p>
        </Dialog>
      );
    }
    case 'call-off': {
      const callOff = (): void => void change({ type: 'engagement.call-off', book: book.id }).then(onClose);
      const buttons = [
        { label: 'Call it off', onPress: callOff },
        { label: 'Keep it', primary: true, onPress: onClose },
      ];
      return (
        <Dialog title="Call off this battle?" buttons={buttons} onClose={onClose}>
          <p>
            The rolls will stand as if no one had marched to <b>{engagementInHand(book)?.title}</b>. This cannot be
            undone.
          </p>
        </Dialog>
      );
    }
  }
}
