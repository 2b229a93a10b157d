import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';
import { CopyLink, buildLink } from '../components/copy-link.js';
import { t, renderMessage } from '../messages.js';
import type { PartyProps } from './use-party.js';

const LOOPBACK_HOST_PATTERN = /^(?:(?:.*\.)?localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;
/** The margin that scanners need, in modules. */
const QUIET_ZONE = 4;

function QrCode({ text }: { text: string }): JSX.Element {
  const { size, data } = useMemo(() => encode(text, { border: QUIET_ZONE }), [text]);
  const modulePaths = data.flatMap((moduleRow, y) =>
    moduleRow.flatMap((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : [])),
  );
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t('invitation.qr-code')}>
      <path d={modulePaths.join('')} />
    </svg>
  );
}

/** The three ways to join a party: a room code, a QR code and a link. */
export function Invitation({ party: { board } }: PartyProps): JSX.Element {
  const link = buildLink(`/game/${board.id}`);
  return (
    <section class="invitation" aria-label={t('invitation.title')}>
      <div class="ways">
        <QrCode text={link} />
        {board.roomCode && (
          <p>
            {renderMessage('invitation.scan', {
              address: <strong dir="ltr">{buildLink('/join').replace(/^https?:\/\//, '')}</strong>,
              code: <strong class="room-code">{board.roomCode}</strong>,
            })}
          </p>
        )}
      </div>
      {LOOPBACK_HOST_PATTERN.test(location.hostname) && (
        <p class="loopback">
          {renderMessage('invitation.loopback', {
            flag: <code>--host 0.0.0.0</code>,
            command: <code>npm start -- --host 0.0.0.0</code>,
            label: <code>network</code>,
          })}
        </p>
      )}
      <div class="actions">
        <CopyLink label={t('invitation.copy')} link={link} open />
      </div>
    </section>
  );
}

/** A collapsed `Invitation`, for the phases in which most players have already joined. */
export function CollapsibleInvitation({ party }: PartyProps): JSX.Element | null {
  const { roomCode } = party.board;
  if (party.isComputer) return null;
  return (
    <details>
      <summary class="label">
        {roomCode ? t('invitation.invite-with-code', { code: roomCode }) : t('invitation.invite')}
      </summary>
      <Invitation party={party} />
    </details>
  );
}
