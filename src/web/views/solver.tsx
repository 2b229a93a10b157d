import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Schemas } from '../../client/index.js';
import { createApiClient, toApiResult } from '../api.js';
import { Explorer } from '../components/explorer.js';
import { buildDictionaryOptions, Select } from '../components/fields.js';
import { Stats } from '../components/stats.js';
import { groupByTier } from '../components/word-list.js';
import { createDisplayGrid } from '../display-grid.js';
import { ADJACENCY_OPTIONS, formatNumber, ROLLED_RULE_SETS } from '../formatting.js';
import { useRequest, useDictionaries } from '../hooks.js';
import { t } from '../messages.js';
import { markTilesSolved } from '../saved/bests.js';
import { loadItem, loadSettings, saveItem, type SolverInput } from '../saved/storage.js';

const RULE_OPTIONS = ROLLED_RULE_SETS.map((name) => [name, t(`rules.${name}.title`)] as const);

interface SolverResultsProps {
  readonly solutions: Schemas['Solutions'];
  readonly submittedInput: SolverInput;
  readonly lang: string;
}

function SolverResults({
  solutions,
  submittedInput: { rules, dictionary, adjacency = 'all' },
  lang,
}: SolverResultsProps): JSX.Element {
  const [filter, setFilter] = useState('');
  const normalizedFilter = filter.trim().toLocaleUpperCase(lang.split('-')[0]);
  const words = solutions.words.filter(
    ({ word, display }) => word.includes(normalizedFilter) || display?.toUpperCase().includes(normalizedFilter),
  );
  const { tiles, bonuses, values } = solutions;
  return (
    <Explorer
      cells={createDisplayGrid(
        { tiles: tiles!, bonuses },
        rules === 'bonus' || rules === 'cascade' ? values : undefined,
      )}
      adjacency={adjacency}
      dictionary={dictionary}
      lang={lang}
      lists={groupByTier(words, 'words')}
    >
      <h2 class="unseen">{t('solver.solutions')}</h2>
      <div role="status">
        <Stats
          items={{
            [t('label.words')]: formatNumber(solutions.wordCount),
            [t('label.points')]: formatNumber(solutions.totalPoints),
          }}
        />
      </div>
      <input
        type="search"
        dir="auto"
        aria-label={t('solver.filter')}
        placeholder={t('solver.filter')}
        value={filter}
        onInput={({ currentTarget }) => setFilter(currentTarget.value)}
      />
      {words.length === 0 && <p class="quiet">{t('words.none')}</p>}
    </Explorer>
  );
}

export function Solver(): JSX.Element {
  const [draft, setDraft] = useState<SolverInput>(
    () =>
      loadItem('solver') ?? {
        tiles: 'PERS\nLATG\nSINE\nTERS',
        rules: 'classic',
        dictionary: loadSettings().dictionary,
      },
  );
  const [submittedInput, setSubmittedInput] = useState(draft);
  const dictionaries = useDictionaries();
  const result = useRequest(() => {
    const { tiles, dictionary, adjacency } = submittedInput;
    const rules = { extends: submittedInput.rules, adjacency, familySafe: loadSettings().familySafe };
    return toApiResult(
      createApiClient().POST('/solve', { body: { tiles, dictionary, rules }, params: { query: { echo: true } } }),
    );
  }, [submittedInput]);
  useEffect(() => saveItem('solver', draft), [draft]);
  useEffect(() => result?.data && markTilesSolved(result.data.tiles!), [result]);
  const lang = dictionaries?.find(({ name }) => name === submittedInput.dictionary)?.language ?? 'en';

  function submitChanges(changes: Partial<typeof draft>): void {
    setDraft({ ...draft, ...changes });
    setSubmittedInput({ ...draft, ...changes });
  }
  return (
    <>
      <form
        class="panel puzzle"
        onSubmit={(event) => {
          event.preventDefault();
          submitChanges({});
        }}
      >
        <div class="field">
          <label for="tiles">{t('solver.letters')}</label>
          <textarea
            id="tiles"
            dir="auto"
            rows={Math.min(Math.max(draft.tiles.split('\n').length, 4), 12)}
            required
            spellcheck={false}
            autocapitalize="characters"
            aria-describedby="tiles-help"
            value={draft.tiles}
            onInput={({ currentTarget }) => setDraft({ ...draft, tiles: currentTarget.value })}
          />
          <small id="tiles-help" class="quiet">
            {t('solver.help')}
          </small>
        </div>
        <div class="fields">
          <Select
            label={t('settings.rules')}
            value={draft.rules}
            options={RULE_OPTIONS}
            onChange={(rules) => submitChanges({ rules })}
          />
          <Select
            label={t('settings.adjacency')}
            value={draft.adjacency ?? 'all'}
            options={ADJACENCY_OPTIONS}
            onChange={(adjacency) => submitChanges({ adjacency })}
          />
          <Select
            label={t('settings.dictionary')}
            value={draft.dictionary}
            options={buildDictionaryOptions(dictionaries, draft.dictionary)}
            onChange={(dictionary) => submitChanges({ dictionary })}
          />
          <button class="button primary">{t('solver.solve')}</button>
        </div>
      </form>
      {!result && (
        <p role="status" class="quiet">
          {t('solver.solving')}
        </p>
      )}
      {result?.errorMessage && (
        <p role="alert" class="error">
          {result.errorMessage}
        </p>
      )}
      {result?.data && (
        <SolverResults key={result.data} solutions={result.data} submittedInput={submittedInput} lang={lang} />
      )}
    </>
  );
}
