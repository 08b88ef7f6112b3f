// All of the page that the home screen can be drawn without.
import './no-compiled-schemas';
import type { ReactNode } from 'react';
import type { Screen } from './app-state';
import { ImportScreen } from './campaign/import/ImportScreen';
import { MarchScreen } from './campaign/march/MarchScreen';
import { RollScreen } from './campaign/roll/RollScreen';
import { NewCampaign } from './campaign/shelf/NewCampaign';
import { Shelf } from './campaign/shelf/Shelf';
import { HandEntryScreen } from './campaign/return/HandEntryScreen';
import { ReturnScreen } from './campaign/return/ReturnScreen';
import { LazyLab } from './lab/LazyLab';
import { lazily } from './lazily';
import { Replay } from './replay/Replay';
import { BattleScreen } from './screens/battle/BattleScreen';
import { QuickSetUp } from './screens/QuickSetUp';
import { Result } from './screens/Result';
import { SetUp } from './screens/SetUp';

export { ReturnToRead } from './campaign/shelf/ReturnToRead';
export { OwnScenarios } from './editor/shelf/OwnScenarios';
export { Keys } from './screens/Keys';
export { Rulebook } from './rulebook/Rulebook';
export { SavedBattles } from './screens/SavedBattles';
export { SettingsDialog } from './settings/SettingsDialog';

const DraftShelf = lazily(async () => (await import('./editor/shelf/DraftShelf')).DraftShelf);
const EditorScreen = lazily(async () => (await import('./editor/screen/EditorScreen')).EditorScreen);

const UmpireScreen = lazily(async () => (await import('./umpire/UmpireScreen')).UmpireScreen);

export function screenFor(screen: Screen): ReactNode {
  switch (screen.name) {
    case 'home':
      return null;
    case 'quick-battle':
      return <QuickSetUp opening={screen.choices} />;
    case 'set-up':
      return <SetUp source={screen.source} back={screen.back} />;
    case 'battle':
      return <BattleScreen key={screen.battle} {...screen} />;
    case 'result':
      return <Result battle={screen.battle} />;
    case 'import':
      return <ImportScreen book={screen.book} force={screen.force} />;
    case 'march':
      return <MarchScreen key={screen.book} book={screen.book} />;
    case 'shelf':
      return <Shelf />;
    case 'new-campaign':
      return <NewCampaign force={screen.force} />;
    case 'roll':
      return <RollScreen key={screen.book} book={screen.book} />;
    case 'return':
      return <ReturnScreen key={screen.engagement} book={screen.book} engagement={screen.engagement} />;
    case 'hand-entry':
      return <HandEntryScreen book={screen.book} />;
    case 'drafts':
      return <DraftShelf />;
    case 'editor':
      return <EditorScreen key={screen.draft} draft={screen.draft} resumed={screen.resumed} />;
    case 'umpire':
      return <UmpireScreen />;
    case 'lab':
      return <LazyLab {...screen} />;
    case 'replay':
      return <Replay key={screen.battle} battle={screen.battle} />;
  }
}
