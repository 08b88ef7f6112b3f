// Invented men and regiments, with names of the period.
import type { Luck } from '@main/scenarios/map/luck';
import { namesIn } from '@main/scenarios/map/country';
import { nth, upTo } from '@shared/lists';
import { ordinal } from '@shared/wording';
import type { Uniform } from './troops';

const words = (text: string): string[] => text.split(/\s+/);

const GIVEN =
  words(`Aaron Abner Albert Alfred Alonzo Amos Andrew Asa Augustus Benjamin Calvin Charles Chester Cyrus Daniel
  David Edward Edwin Eli Elias Elijah Emory Ephraim Ezra Francis Franklin George Harvey Henry Hiram Horace Isaac Jacob
  James Jasper Jeremiah Jesse John Jonas Joseph Josiah Leander Lemuel Levi Lewis Lorenzo Lucius Luther Marcus Martin
  Milton Moses Nathan Nelson Oliver Orrin Oscar Patrick Peter Reuben Richard Robert Rufus Samuel Silas Simeon Solomon
  Stephen Sylvester Theodore Thomas Virgil Warren Wesley William Willis`);

const COMMON_SURNAMES = words(`Adams Allen Anderson Archer Arnold Atkins Bailey Baker Barnes Barrett Bates Bell
  Bennett Bishop Blair Bowen Boyd Bradley Brady Briggs Brooks Bryant Burns Butler Caldwell Campbell Carr Carter
  Chandler Clark Cole Collins Conner Cook Cooper Cox Craig Cross Curtis Dawson Dean Dixon Douglas Duncan Dunn Edwards
  Elliott Ellis Evans Farley Ferguson Finley Fisher Fleming Fletcher Ford Foster Fowler Freeman Gardner Gibson Graham
  Graves Gray Griffin Hall Hammond Harper Harris Hart Hawkins Hayes Henderson Hicks Higgins Holmes Holt Hopkins Howell
  Hudson Hughes Hunt Irwin Jenkins Jordan Kelly Kennedy King Knight Lambert Lane Lawson Logan Lowe Lucas Lynch Marsh
  Mason May Miller Mills Mitchell Moody Moore Morgan Murphy Murray Neal Newton Nichols Norris Oliver Owens Page Palmer
  Parker Payne Perkins Perry Porter Powell Price Reed Reynolds Rhodes Rice Riley Rogers Ross Russell Ryan Sanders
  Sharp Shaw Simmons Sims Spencer Stanley Stevens Stone Sullivan Sutton Taylor Todd Turner Vance Wade Walker Wallace
  Ward Watson Weaver Webb Wells West Wheeler Willis Wood Wright Young`);

const REGIONAL_SURNAMES: Record<Uniform, string[]> = {
  union: words(`Abbott Ames Babcock Baldwin Barlow Bauer Beecher Bixby Brandt Brewster Burke Chapin Coburn Conklin Crane
    Cutler Dayton Decker Dietz Doyle Dunning Eastman Ellery Emmons Farnum Fisk Flynn Fuller Gage Gilman Goodrich Haas
    Hale Haskell Hatch Hoffman Holcomb Hubbard Ingalls Jewett Keller Kimball Kincaid Knapp Lathrop Lindqvist Loomis
    Lyman Maddox Mahoney Meeker Merritt Morse Nash Noyes Olmsted Osgood Parrish Peabody Phelps Pratt Quimby Quinn
    Rankin Ritter Root Sanborn Sawyer Sayre Schaffer Snyder Spaulding Stoddard Strong Thayer Thorne Tuttle Upham Vogel
    Voss Wadleigh Weller Whitlock Wilcox Winslow Woodruff Yates Ziegler`),
  confederate: words(`Abernathy Alston Bagby Ballard Barksdale Beasley Blount Boykin Braswell Burwell Cabell Calloway
    Carrington Catlett Chisolm Coker Colquitt Crenshaw Culpepper Dabney Dillard Dozier Dupree Easley Estes Fontaine
    Gaither Gantt Garland Gholson Goode Gresham Hairston Hardaway Harwell Haygood Hightower Hutto Ivey Jarrett Jernigan
    Kittrell Lamar Landry Lanier Ledbetter Ligon Lumpkin Mabry Mayfield McCall McRae Meriwether Moseley Nesbitt Oakes
    Odom Pace Peyton Pinckard Poindexter Prather Quarles Ragsdale Rainey Renfro Rountree Saunders Scruggs Shelby Sledge
    Spivey Stovall Talley Tarver Thigpen Tolliver Tucker Upshaw Vaughan Venable Waddell Whitfield Womack Yancey
    Yarbrough`),
};

const surnamesOf = (uniform: Uniform): string[] => [...REGIONAL_SURNAMES[uniform], ...COMMON_SURNAMES];

/** Each with about as many regiments as it raised. */
const STATES: Record<Uniform, string[]> = {
  union: namesIn(`New York 170, Pennsylvania 150, Ohio 125, Illinois 130, Indiana 100, Massachusetts 40, Michigan 27,
    Wisconsin 33, Iowa 40, New Jersey 35, Maine 28, Connecticut 27, Vermont 16, New Hampshire 16, Minnesota 10`),
  confederate: namesIn(`Virginia 60, Georgia 65, North Carolina 60, Alabama 50, Tennessee 55, Mississippi 45,
    South Carolina 26, Louisiana 30, Texas 20, Arkansas 30, Florida 10`),
};

export const nameFor = (luck: Luck, uniform: string): string =>
  `${luck.pick(GIVEN)} ${luck.pick(surnamesOf(uniform === 'confederate' ? uniform : 'union'))}`;

/** Names one man after another. No surname comes again until all have been used. */
export function namer(luck: Luck, uniform: Uniform): () => string {
  const surnames = luck.shuffled(surnamesOf(uniform));
  let named = 0;
  return () => `${luck.pick(GIVEN)} ${nth(surnames, named++ % surnames.length)}`;
}

/** "71st Georgia". Cavalry regiments were far fewer, and have a low `highest` number. */
export function regimentName(luck: Luck, uniform: Uniform, highest = Infinity): string {
  const parts = words(luck.pick(STATES[uniform]));
  const number = luck.pick(upTo(Math.min(highest, Number(parts.pop())))) + 1;
  return `${ordinal(number)} ${parts.join(' ')}`;
}
