import { type ErasurePreview, type ErasureSelector, readAccessExport } from '@kindgi/sdk';
import { type ReactNode, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { kindgi } from '../api/client.ts';
import { download } from '../api/download.ts';
import { Action } from '../ui/action.tsx';
import { Confirm } from '../ui/confirm.tsx';
import { Card, Page } from '../ui/layout.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { Notice, OffNotice } from '../ui/notice.tsx';
import { clearedIn } from '../words/stores.ts';
import { Sentences, StoreCounts } from './counts.tsx';
import { Holds } from './holds.tsx';
import { personalDataPage } from './personal-data.ts';
import { consequences, isUnheld, usePreview, WhatGoes } from './preview.tsx';
import { SelectorForm, spaceWarning } from './selector-form.tsx';
import { idIn } from './words.ts';

/** The export as the server sent it, once it is known to be whole. */
async function downloadRecords(selector: ErasureSelector): Promise<void> {
  const file = await new Response(await kindgi.memory.export(selector)).blob();
  for await (const _ of readAccessExport(file.stream()));
  download('personal-data', 'ndjson', [file]);
}

function Erase({ selector, label }: { selector: ErasureSelector; label: string }): ReactNode {
  const [, navigate] = useLocation();
  return (
    <Confirm
      label={label}
      className="danger"
      title="Erase this for good?"
      confirm="Erase for good"
      check={() => kindgi.memory.erasures.preview(selector)}
      possible={isUnheld}
      run={async () => navigate(`/erasures/${(await kindgi.memory.erasures.create(selector)).id}`)}
    >
      {(preview) => (
        <>
          <p>
            All that is tied to <bdi className="name">{idIn(selector)}</bdi> will be erased.
          </p>
          <WhatGoes preview={preview} />
        </>
      )}
    </Confirm>
  );
}

const NothingFound = ({ selector }: { selector: ErasureSelector }): ReactNode => (
  <Notice title="Nothing is stored under this id">
    <p>
      Check its spelling and its kind.{spaceWarning(idIn(selector))} If it is right, you can still erase it,
      to get a receipt that says nothing was found. They may also have been{' '}
      <Link href="/erasures/lookup">erased already</Link>.
    </p>
    <Erase selector={selector} label="Erase anyway…" />
  </Notice>
);

const Found = ({ selector, preview }: { selector: ErasureSelector; preview: ErasurePreview }): ReactNode => (
  <>
    <Card title="What is stored">
      <StoreCounts counts={preview.counts} />
    </Card>
    <Holds factIds={preview.heldFactIds} />
    <div className="pair">
      <Card title="Give them a copy">
        <p className="muted">
          A page that opens in any browser. Read it before you send it, since their own words may mention
          other people.
        </p>
        <div className="actions">
          <Action
            label="Download their data"
            run={async () =>
              download(
                'personal-data',
                'html',
                await personalDataPage(idIn(selector), kindgi.memory.exportRecords(selector)),
              )
            }
          />
          <Action label="As a data file" run={() => downloadRecords(selector)} />
        </div>
      </Card>
      <Card title="Erase it">
        <p className="muted">
          {isUnheld(preview)
            ? 'If they also asked for a copy, download it first. Afterwards there is nothing to copy.'
            : 'Not while a fact is under legal hold.'}
        </p>
        <Sentences items={consequences(preview)} />
        <div className="actions">{isUnheld(preview) && <Erase selector={selector} label="Erase…" />}</div>
      </Card>
    </div>
  </>
);

const Preview = ({ selector }: { selector: ErasureSelector }): ReactNode => (
  <Loaded query={usePreview(selector)}>
    {(preview) =>
      clearedIn(preview.counts).length === 0 && consequences(preview).length === 0 ? (
        <NothingFound selector={selector} />
      ) : (
        <Found selector={selector} preview={preview} />
      )
    }
  </Loaded>
);

export function RequestPage(): ReactNode {
  const [selector, setSelector] = useState<ErasureSelector>();
  return (
    <Page
      title="New request"
      back={['Erasures', '/erasures']}
      lead="See what is stored about someone. Nothing changes until you confirm."
    >
      <OffNotice feature="replayable" />
      <SelectorForm submit="Find their data" onChoose={setSelector} />
      {selector && <Preview selector={selector} />}
    </Page>
  );
}
