import type { ListedEngine, ListedModel } from "../data/shapes";
import { href } from "../shell/address";
import { bytes, capital } from "../ui/format";
import { Icon } from "../ui/Icon";
import { Worded } from "../ui/Worded";

type Player = ListedModel | ListedEngine;

/** Why a chosen player cannot play yet, and the way to its card, in another tab so that the form stays. */
export function NotReady({ card }: { card: Player | undefined }) {
  if (!card || card.ready) {
    return null;
  }
  const cause = card.offer ? `It needs a download of ${bytes(card.offer.bytes)}.` : (card.reason ?? "");
  return (
    <div class="notice caution" role="status">
      <Icon name="warning" />
      <p>
        <b>{card.name}</b> is not ready. <Worded text={cause.replace(/^it\b/, capital)} />{" "}
        <a href={href(["models", card.name])} target="_blank" rel="noopener">
          Set up {card.name} in a new tab
        </a>
      </p>
    </div>
  );
}
