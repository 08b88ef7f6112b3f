// Invented men of the American backwoods, 1763–1811, with names of the period.
import type { Luck } from '@main/scenarios/map/luck';
import { nth } from '@shared/lists';
import type { Flag } from '@shared/scenario/uniforms';

const words = (text: string): string[] => text.split(/\s+/);

const GIVEN = words(`Amos Asa Caleb Daniel David Eli Enoch George Henry Hugh Isaac James John Jonas Josiah Levi Nathan
  Peter Robert Samuel Seth Silas Thomas William`);

const AMERICAN = words(`Aldrich Bascom Boyd Brandt Burbeck Cady Crow Cutler Denny Doyle Drake Eaton Faulk Gano Greer
  Harlan Hatch Heth Ingram Kersey Kibbey Lyman McAfee Mercer Newell Orr Pell Pratt Rudd Sayre Slade Strong Tolliver
  Voss Whitlock Yancey Armstrong Bissell Clay Dodge Ford Guthrie Hunt Lowry Peters Shaylor`);

const BRITISH = words(`Ashby Balfour Blane Brereton Carden Chisholm Dalyell Dunbar Erskine Fenwick Forbes Fraser Gordon
  Graham Hay Holmes Innes Jenkins Keith Leslie Lumley Maitland Munro Napier Ogilvy Percy Ramsay Selwyn Sinclair
  Stanhope Talbot Urquhart Vane Wemyss Wynne Yorke Amherst Baillie Craig Drummond Elliot
  Hope Lindsay Moncrieff Pringle Stirling`);

const QUALITIES = words('Black Grey Lone Red Standing Swift Walking White Yellow Young');
const CREATURES = words('Bear Beaver Crane Deer Elk Fox Hawk Heron Loon Otter Owl Panther Raven Turkey Wolf');

// A roll needs more names than a battle. They are kept apart, as a longer list would rename every seed's leaders.
const ROLL_GIVEN = [
  ...GIVEN,
  ...words(`Aaron Abel Abner Abraham Adam Alexander Andrew Anthony Archibald Barnabas Benjamin Charles Christopher
    Cornelius Duncan Ebenezer Edmund Edward Elias Elijah Elisha Ephraim Ezekiel Ezra Francis Frederick
    Gideon Hezekiah Ichabod Israel Jacob Jared Jedediah Jeremiah Jesse Job Joel Jonathan Joseph Joshua
    Lemuel Lewis Luke Martin Matthew Michael Moses Nathaniel Nicholas Noah Obadiah Oliver Patrick Philip
    Phineas Reuben Richard Rufus Simeon Solomon Stephen Timothy Uriah Zachariah`),
];

const ROLL_AMERICAN = [
  ...AMERICAN,
  ...words(`Abbott Allen Atwood Baker Baldwin Ballard Barlow Barnes Bates Beckwith Bell Benham Bishop Blake Bowman
    Bradley Brady Briggs Brooks Burke Caldwell Carpenter Chandler Chapin Coburn Cole Collins Conner Cooper
    Crane Cummings Curtis Davis Dayton Decker Dunn Dutton Eastman Ellis Emery Evans Farley Finley Fisher
    Fitch Flynn Foster Fowler Fuller Gibbs Gilman Goodwin Griffin Hale Hammond Harper Haskell Hawkins Hayes
    Higgins Hoffman Holt Hopkins Howell Hubbard Irwin Jewett Keller Kelly Kimball Knapp Lambert Lane Logan
    Loomis Lucas Marsh Mason McBride McClure McKinney Meeker Miller Moody Morgan Morse Murphy Nash Nichols
    Noyes Osborn Palmer Parker Patton Perkins Phelps Porter Quinn Rankin Reed Rhodes Riley Ross Sanford
    Sawyer Schaffer Sherman Snyder Spencer Stone Sutton Taylor Thayer Todd Tucker Tuttle Vance Wade Walker
    Ward Weaver Webb Wheeler Wilcox Wolcott Woodruff Wright Young Ziegler`),
];

const ROLL_BRITISH = [
  ...BRITISH,
  ...words(`Abbot Archer Atkinson Bailey Barker Barton Bennett Booth Bowen Bruce Buchanan Burton Cameron Campbell
    Carter Chapman Clarke Cook Cox Dawson Dixon Donnelly Douglas Duff Edwards Farrell Ferguson Fletcher
    Gibson Grant Green Griffiths Hall Hardy Harris Hewitt Hill Hodgson Hughes Jackson Kemp Kennedy Kerr
    Knight Lamb Lloyd Macdonald Mackay Mackenzie Macleod Maguire Marshall Mills Mitchell Moore Morris Murray
    Nolan Norris Owen Parry Pearce Powell Price Reid Reilly Roberts Robson Russell Scott Sharpe Shaw Simpson
    Smith Stewart Sutherland Thompson Turner Wallace Walsh Watson Wells White Wilkins Wood Yates`),
];

const ROLL_QUALITIES = [
  ...QUALITIES,
  ...words(`Big Bold Bright Brown Calling Dark Far Flying High Leaping Long Old Quiet Rising Running Spotted Strong
    Tall Watching Winter`),
];

const ROLL_CREATURES = [
  ...CREATURES,
  ...words(`Badger Buck Buffalo Crow Duck Eagle Falcon Goose Kingfisher Lynx Marten Mink Muskrat Osprey Pike Raccoon
    Snake Sturgeon Swan Wildcat`),
];

export interface Name {
  full: string;
  /** What his command is called after. */
  short: string;
}

/** The nth name of an army. The first forty-six surnames differ, and no full name comes twice. */
export function namesFor(
  luck: Luck,
  { kind, flag }: { kind: 'company' | 'war-band'; flag?: Flag },
): (index: number) => Name {
  const native = kind === 'war-band';
  const firsts = luck.shuffled(native ? QUALITIES : GIVEN);
  const lasts = luck.shuffled(native ? CREATURES : flag === 'british' ? BRITISH : AMERICAN);
  return (index) => {
    const last = nth(lasts, index % lasts.length);
    const full = `${nth(firsts, ((index % lasts.length) + Math.floor(index / lasts.length)) % firsts.length)} ${last}`;
    return { full, short: native ? full : last };
  };
}

export const isNative = (uniform: string): boolean => ['shawnee', 'miami', 'delaware'].includes(uniform);

/** For a man on a muster roll. */
export function nameFor(luck: Luck, uniform: string): string {
  if (isNative(uniform)) return `${luck.pick(ROLL_QUALITIES)} ${luck.pick(ROLL_CREATURES)}`;
  return `${luck.pick(ROLL_GIVEN)} ${luck.pick(uniform === 'british-regular' ? ROLL_BRITISH : ROLL_AMERICAN)}`;
}
