import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { buildDictionaryOptions, Select } from '../components/fields.js';
import { ADJACENCY_OPTIONS, ROLLED_RULE_SETS } from '../formatting.js';
import { useDictionaries } from '../hooks.js';
import { t } from '../messages.js';
import { loadSettings, type Settings } from '../saved/storage.js';
import { getTimerMode, TIMER_MODE_NAMES, type Timer } from '../timers.js';
import type { GameKind } from '../use-new-game.js';

interface NewGameDialogProps {
  readonly onStart: (settings: Settings, kind: GameKind) => void;
  readonly onClose: () => void;
  /** Whether the dialog sets the rules of a party's next round instead of starting a game. */
  readonly isForRound?: boolean;
}

const SIZE_OPTIONS = [
  [0, t('settings.standard')] as const,
  ...[3, 4, 5, 6, 7, 8, 10].map((size) => [size, `${size}×${size}`] as const),
];
const TIMER_OPTIONS: [Timer, string][] = [
  [0, t('settings.no-timer')],
  ['standard', t('settings.standard')],
  [30, t('count.seconds', { count: 30 })],
  ...[1, 5, 10].map((count): [Timer, string] => [60 * count, t('count.minutes', { count })]),
  ...TIMER_MODE_NAMES.map((name): [Timer, string] => [name, t(`timer.${name}.title`)]),
];
const WILDCARD_OPTIONS = [0, 1, 2].map((count) => [count, t('settings.wildcard-count', { count })] as const);

export function NewGameDialog({ onStart, onClose, isForRound }: NewGameDialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const [settings, setSettings] = useState(loadSettings);
  const dictionaries = useDictionaries();
  const updateSettings = (changes: Partial<Settings>): void => setSettings((current) => ({ ...current, ...changes }));
  const mode = TIMER_MODE_NAMES.find((name) => name === settings.time);
  const isSoloOnly = mode !== undefined || settings.rules === 'cascade';
  const [isInitiallyExpanded] = useState(settings.adjacency !== 'all' || settings.wildcards > 0);
  const marksRude = dictionaries?.find(({ name }) => name === settings.dictionary)?.marksRude ?? true;
  useLayoutEffect(() => dialog.current?.showModal(), []);

  function startGame(kind: GameKind): void {
    dialog.current?.close();
    onStart(settings, kind);
  }
  return (
    <dialog ref={dialog} aria-labelledby="new-game" onClose={onClose}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          startGame('solo');
        }}
      >
        <h2 id="new-game" class="headline">
          {isForRound ? t('settings.next-round') : t('settings.new-game')}
        </h2>
        <fieldset class="choices">
          <legend class="label">{t('settings.rules')}</legend>
          {ROLLED_RULE_SETS.map((name) => (
            <label key={name} title={t(`rules.${name}.description`)}>
              <input
                type="radio"
                name="rules"
                checked={settings.rules === name}
                autofocus={settings.rules === name}
                onChange={() => updateSettings({ rules: name, size: 0 })}
              />
              <strong>{t(`rules.${name}.title`)}</strong>
            </label>
          ))}
          <small aria-live="polite">{t(`rules.${settings.rules}.description`)}</small>
        </fieldset>
        <div class="fields">
          <Select
            label={t('settings.size')}
            value={settings.size}
            options={SIZE_OPTIONS}
            onChange={(size) => updateSettings({ size })}
          />
          <Select
            label={t('settings.timer')}
            value={settings.time}
            options={TIMER_OPTIONS.filter(([time]) => !isForRound || !getTimerMode(time) || time === settings.time)}
            onChange={(time) => updateSettings({ time })}
          />
          <Select
            label={t('settings.dictionary')}
            value={settings.dictionary}
            options={buildDictionaryOptions(dictionaries, settings.dictionary)}
            onChange={(dictionary) => updateSettings({ dictionary })}
          />
        </div>
        {mode && (
          <small class="quiet">
            {t(`timer.${mode}.description`)} {t('settings.solo-only')}
          </small>
        )}
        <label class="check">
          <input
            type="checkbox"
            checked={settings.familySafe && marksRude}
            disabled={!marksRude}
            onChange={({ currentTarget }) => updateSettings({ familySafe: currentTarget.checked })}
          />
          {marksRude ? t('settings.family-safe') : t('settings.not-family-safe')}
        </label>
        <details open={isInitiallyExpanded}>
          <summary class="label">{t('settings.more')}</summary>
          <div class="fields">
            <Select
              label={t('settings.adjacency')}
              value={settings.adjacency}
              options={ADJACENCY_OPTIONS}
              onChange={(adjacency) => updateSettings({ adjacency })}
            />
            <Select
              label={t('settings.wildcards')}
              value={settings.wildcards}
              options={WILDCARD_OPTIONS}
              onChange={(wildcards) => updateSettings({ wildcards })}
            />
          </div>
        </details>
        <div class="actions">
          {isForRound ? (
            <button class="button primary" disabled={isSoloOnly}>
              {t('settings.apply')}
            </button>
          ) : (
            <>
              <button class="button primary">{t('app.play')}</button>
              <button type="button" class="button" disabled={isSoloOnly} onClick={() => startGame('friends')}>
                {t('party.with-friends')}
              </button>
              <button type="button" class="button" disabled={isSoloOnly} onClick={() => startGame('computer')}>
                {t('party.against-computer')}
              </button>
              <a class="button" href="#/make" onClick={() => dialog.current?.close()}>
                {t('make.heading')}
              </a>
            </>
          )}
          <button type="button" class="button flat" onClick={() => dialog.current?.close()}>
            {t('app.cancel')}
          </button>
        </div>
      </form>
    </dialog>
  );
}
