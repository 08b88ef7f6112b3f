// One book, with its marks spelt out, its cross-references as links, and its diagrams.
import { memo, type MouseEvent, type ReactNode } from 'react';
import Markdown, { type Components } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { passageNumbered, type Book, type Passage } from './books';
import { DIAGRAMS } from './diagrams';
import { Illustration } from './Illustration';

const MARKS = {
  P: { name: 'printed', meaning: 'in the original rules' },
  R: { name: 'our ruling', meaning: 'where they are silent, lost or unclear' },
  H: { name: 'house rule', meaning: 'our own addition' },
};
type Mark = keyof typeof MARKS;

const Badge = ({ mark }: { mark: Mark }): ReactNode => <span className={`mark ${mark}`}>{MARKS[mark].name}</span>;

export function Legend(): ReactNode {
  return (
    <ul className="legend-of-marks" aria-label="Whose rule it is">
      {(Object.keys(MARKS) as Mark[]).map((mark) => (
        <li key={mark}>
          <Badge mark={mark} /> <small>{MARKS[mark].meaning}</small>
        </li>
      ))}
    </ul>
  );
}

function Strong({ children }: { children?: ReactNode }): ReactNode {
  const [, number, mark] = (typeof children === 'string' && /^(?:([A-Z]\d+\.\d+) )?([PRH])$/.exec(children)) || [];
  if (!mark) return <strong>{children}</strong>;
  return (
    <>
      {number && <strong>{number} </strong>}
      <Badge mark={mark as Mark} />
    </>
  );
}

const linked = (text: string): string =>
  text.replace(/(?<![\w*])[A-Z]\d+(\.\d+)?\b/g, (number) =>
    passageNumbered(number) ? `[${number}](#${number})` : number,
  );

type Turn = (passage: Passage) => void;

const Text = memo(function Text({ text, onTurn }: { text: string; onTurn: Turn }): ReactNode {
  const components: Components = {
    strong: Strong,
    a({ href = '', children }) {
      const passage = passageNumbered(href.slice(1));
      if (!passage) return children;
      const turn = (event: MouseEvent): void => {
        event.preventDefault();
        onTurn(passage);
      };
      return (
        <a href={href} className="link" draggable={false} onClick={turn} onAuxClick={turn}>
          {children}
        </a>
      );
    },
  };
  return (
    <Markdown remarkPlugins={[remarkGfm]} disallowedElements={['img']} components={components}>
      {linked(text)}
    </Markdown>
  );
});

export function Pages({ book, cited, onTurn }: { book: Book; cited: Passage | undefined; onTurn: Turn }): ReactNode {
  return book.passages.map((passage) => {
    const { id, kind, number, heading, text } = passage;
    const diagrams = DIAGRAMS.filter(({ rule }) => rule === number);
    const figures = (wide: boolean): ReactNode =>
      diagrams
        .filter((diagram) => Boolean(diagram.wide) === wide)
        .map((diagram) => <Illustration key={diagram.caption} diagram={diagram} />);
    return (
      <section key={id} data-passage={id} className={passage === cited ? `${kind} cited` : kind}>
        {kind === 'opening' && <h1>{heading}</h1>}
        {kind === 'chapter' && <h2>{heading}</h2>}
        {figures(false)}
        <Text {...{ text, onTurn }} />
        {figures(true)}
      </section>
    );
  });
}
