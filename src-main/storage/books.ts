// Reading forces and campaigns out of their tables, and the shelf on which they stand.
import { BadInput } from '@main/bad-input';
import type { Belligerent, Book, Campaign, Engagement } from '@shared/campaign/campaign';
import type { Command, Force, Man, Unit } from '@shared/campaign/roll';
import type { ShelvedBook } from '@shared/protocol/campaign-requests';
import { bySide, type Side } from '@shared/protocol/side';
import { atomically, type Db } from './database';

const GONE = 'That force or campaign is no longer in the list.';

/** The campaign that a force is in, unless that has been deleted. */
const CAMPAIGN_OF = `SELECT campaign FROM belligerents JOIN campaigns c ON c.id = campaign WHERE NOT c.deleted AND force`;

export class BookStore {
  constructor(private readonly db: Db) {}

  /** A force that is in a campaign gives that campaign. */
  /** In one transaction, or another program's change could come between its men and its units. */
  load(id: string): Book {
    return this.db.transaction(() => this.read(id))();
  }

  private read(id: string): Book {
    const campaign = this.loadCampaign(this.campaignOf(id) ?? id);
    if (!campaign) return { campaign: null, forces: [this.loadForce(id)], engagements: [] };
    const forces = [campaign.sides.a, campaign.sides.b].map(({ force }) => ({
      ...this.loadForce(force),
      date: campaign.date,
    }));
    return { campaign, forces, engagements: this.loadEngagements(campaign.id) };
  }

  campaignOf(force: string): string | undefined {
    return this.db.prepare<[string], string>(`${CAMPAIGN_OF} = ?`).pluck().get(force);
  }

  /** The campaign that a saved battle is part of. */
  engagementOf(
    battle: number,
  ): (Pick<Engagement, 'id' | 'title' | 'status'> & { campaign: string; name: string }) | undefined {
    return this.all<NonNullable<ReturnType<BookStore['engagementOf']>>>(
      'SELECT e.id, title, status, campaign, name FROM engagements e JOIN campaigns c ON c.id = campaign WHERE battle = ? AND NOT deleted',
      battle,
    )[0];
  }

  /** The one changed last comes first. The computer's force goes with its campaign. */
  shelf(deleted: boolean): ShelvedBook[] {
    const books = this.all<Omit<ShelvedBook, 'forces'>>(
      `SELECT id, kind, name, system, date, battles FROM (
         SELECT id, 'campaign' AS kind, name, system, date, deleted,
                (SELECT count(*) FROM engagements WHERE campaign = campaigns.id AND status = 'accepted') AS battles FROM campaigns
         UNION ALL
         SELECT id, 'force', name, system, date, deleted, 0 FROM forces WHERE NOT EXISTS (${CAMPAIGN_OF} = forces.id)
            AND NOT EXISTS (SELECT 1 FROM belligerents WHERE force = forces.id AND player != 'human')
       ) WHERE deleted = ? ORDER BY (SELECT max(change) FROM subjects WHERE subject = id) DESC`,
      Number(deleted),
    );
    const forcesOf = this.db.prepare<{ id: string }, ShelvedBook['forces'][number]>(
      `SELECT id, name, (SELECT count(*) FROM units WHERE force = forces.id AND NOT disbanded) AS units,
              (SELECT count(*) FROM men WHERE force = forces.id AND status = 'present') AS present
       FROM forces LEFT JOIN belligerents ON force = id AND campaign = :id WHERE id = :id OR campaign = :id ORDER BY side`,
    );
    return books.map((book) => ({ ...book, forces: forcesOf.all({ id: book.id }) }));
  }

  delete(id: string): void {
    if (this.campaignOf(id))
      throw new BadInput('That force is in a campaign. Delete the campaign first: your force is left behind.');
    this.mark(id, true);
  }

  undelete(id: string): void {
    const forces = this.all<{ id: string; name: string; deleted: number }>(
      'SELECT id, name, deleted FROM belligerents JOIN forces ON id = force WHERE campaign = ?',
      id,
    );
    const taken = forces.find((force) => force.deleted || (this.campaignOf(force.id) ?? id) !== id);
    if (taken) {
      throw new BadInput(
        `${taken.name} ${taken.deleted ? 'has been deleted. Bring it back' : 'is in another campaign. Delete that'} first.`,
      );
    }
    this.mark(id, false);
  }

  /** For good. A deleted campaign cannot outlast one of its forces, and the computer's force cannot outlast its campaign. */
  destroy(id: string): void {
    if (!this.shelf(true).some((book) => book.id === id))
      throw new BadInput('Only what has been deleted can be destroyed.');
    const campaigns = this.db
      .prepare<{ id: string }, string>('SELECT campaign FROM belligerents WHERE force = :id OR campaign = :id')
      .pluck()
      .all({ id });
    const computers = this.db
      .prepare<[string], string>("SELECT force FROM belligerents WHERE campaign = ? AND player != 'human'")
      .pluck();
    atomically(this.db, () => {
      for (const subject of new Set([id, ...campaigns, ...campaigns.flatMap((campaign) => computers.all(campaign))])) {
        this.db.prepare('DELETE FROM campaigns WHERE id = ?').run(subject);
        this.db.prepare('DELETE FROM forces WHERE id = ?').run(subject);
        // What it shared with a force that lives on stays in that force's journal, but can no longer be undone.
        this.db
          .prepare("UPDATE changes SET kind = 'founding' WHERE id IN (SELECT change FROM subjects WHERE subject = ?)")
          .run(subject);
        this.db.prepare('DELETE FROM subjects WHERE subject = ?').run(subject);
      }
      this.db.exec('DELETE FROM changes WHERE id NOT IN (SELECT change FROM subjects)');
    });
  }

  private mark(id: string, deleted: boolean): void {
    const marked = ['campaigns', 'forces'].some(
      (table) => this.db.prepare(`UPDATE ${table} SET deleted = ? WHERE id = ?`).run(Number(deleted), id).changes > 0,
    );
    if (!marked) throw new BadInput(GONE);
  }

  private all<Row>(sql: string, key: string | number): Row[] {
    return this.db.prepare<[string | number], Row>(sql).all(key);
  }

  /** The rows of a child table, by the unit or man that they belong to. */
  private listed<Row>(table: string, key: 'unit' | 'man', force: string): (id: string) => Row[] {
    const owners = key === 'unit' ? 'units' : 'men';
    const rows = this.all<Row & { owner: string }>(
      `SELECT t.*, o.id AS owner FROM ${table} t JOIN ${owners} o ON o.id = t.${key} WHERE o.force = ? ORDER BY t.position`,
      force,
    );
    const byOwner = Map.groupBy(rows, ({ owner }) => owner);
    return (id) => byOwner.get(id) ?? [];
  }

  private loadForce(id: string): Force {
    type Pair = Record<'name' | 'value', string>;
    const [force] = this.all<Force>(
      'SELECT id, name, system, template, uniform, flag, date FROM forces WHERE id = ? AND NOT deleted',
      id,
    );
    if (!force) throw new BadInput(GONE);
    const [ratings, honours] = [
      this.listed<Pair>('ratings', 'unit', id),
      this.listed<{ title: string }>('honours', 'unit', id),
    ];
    const [extras, service] = [
      this.listed<Pair>('extras', 'man', id),
      this.listed<{ engagement: string }>('service', 'man', id),
    ];
    const units = this.all<Omit<Unit, 'disbanded'> & { disbanded: number }>(
      'SELECT id, name, kind, command, uniform, experience, recruits, disbanded, position FROM units WHERE force = ? ORDER BY position',
      id,
    );
    const men = this.all<Man>(
      'SELECT id, name, rank, skill, status, since, returns, unit, command, seniority, remarks FROM men WHERE force = ? ORDER BY seniority',
      id,
    );
    return {
      ...force,
      commands: this.all<Command>(
        'SELECT id, name, kind, position FROM commands WHERE force = ? ORDER BY position',
        id,
      ),
      units: units.map((unit) => ({
        ...unit,
        disbanded: unit.disbanded === 1,
        ratings: Object.fromEntries(
          ratings(unit.id).map(({ name, value }) => [name, JSON.parse(value) as Unit['ratings'][string]]),
        ),
        honours: honours(unit.id).map(({ title }) => title),
      })),
      men: men.map((man) =>
        Object.assign(man, {
          battles: service(man.id).map(({ engagement }) => engagement),
          extras: extras(man.id).map(({ name, value }) => [name, value]),
        }),
      ),
    };
  }

  private loadCampaign(id: string): Campaign | null {
    type Row = Pick<Campaign, 'id' | 'name' | 'system' | 'date' | 'seed'> &
      Record<'daysBetween' | 'recruits' | 'killed' | 'ended', number> & { linked: string | null; stage: string };
    const [row] = this.all<Row>(
      `SELECT id, name, system, date, seed, days_between AS daysBetween, recruits, every_casualty_killed AS killed, linked, stage, ended
       FROM campaigns WHERE id = ? AND NOT deleted`,
      id,
    );
    if (!row) return null;
    const { daysBetween, recruits, killed, linked, stage, ended, ...campaign } = row;
    const sideOf = this.db.prepare<[string, Side], Belligerent>(
      'SELECT force, player, recruits_due AS recruitsDue FROM belligerents WHERE campaign = ? AND side = ?',
    );
    return {
      ...campaign,
      settings: { daysBetween, recruits, everyCasualtyKilled: killed === 1 },
      sides: bySide((side) => {
        const belligerent = sideOf.get(id, side);
        if (!belligerent) throw new BadInput(GONE);
        return belligerent;
      }),
      linked: linked === null ? null : { id: linked, at: stage, ended: ended === 1 },
    };
  }

  private loadEngagements(campaign: string): Engagement[] {
    return this.all<Engagement & { papers: string }>(
      'SELECT id, number, date, title, status, battle, stage, papers FROM engagements WHERE campaign = ? ORDER BY number',
      campaign,
    ).map(({ papers, ...engagement }) => ({ ...engagement, ...(JSON.parse(papers) as Partial<Engagement>) }));
  }
}
