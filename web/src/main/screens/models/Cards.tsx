import { useState } from "preact/hooks";
import { type CardButton, CardWindow } from "../../cards/CardWindow";
import type { ListedEngine, ListedModel, ModelDeclaration, Offer } from "../../data/shapes";
import { useSource } from "../../data/source";
import { BaselineTag } from "../../runs/StatusTag";
import { Facts, Tag } from "../../ui/Facts";
import { bytes, capital, count, dollars, percent } from "../../ui/format";
import { Cautions } from "../../ui/Notice";

interface Props<Card> {
  card: Card;
  wanted: boolean;
  onChange: () => void;
}

function Readiness({ ready }: { ready: boolean }) {
  return ready ? <Tag tone="good">ready</Tag> : <Tag>not ready</Tag>;
}

export function ModelWindow({ card, ...frame }: Props<ListedModel>) {
  const { actions } = useSource();
  const { declaration, offer } = card;
  const act = (action: "download" | "load" | "unload" | "check") => async () => actions?.model(card.name, action);
  // A failed check has the words of the caveat that it causes.
  const caveat = declaration?.caveat !== card.last_failure?.message && declaration?.caveat;
  const free = declaration?.kind !== "hosted" || declaration.price?.input_per_million === 0;
  return (
    <CardWindow
      card={card}
      {...frame}
      arrived={card.local?.verdict === "mismatch"}
      state={
        <>
          <BaselineTag model={declaration} />
          {card.loaded ? <Tag tone="live">loaded</Tag> : <Readiness ready={card.ready} />}
        </>
      }
      buttons={(button) => (
        <>
          {offer && <Consent verb="Download" offer={offer} button={button} agree={act("download")} />}
          {card.ready && card.loaded === false && button("Load", act("load"))}
          {card.loaded && button("Unload", act("unload"))}
          {card.ready && button("Check", act("check"))}
          {card.ready && !free && <small>One call, which may be billed.</small>}
        </>
      )}
    >
      {declaration && <Declared model={declaration} />}
      {card.job?.action === "check" && <Int8 check={card.job.result as Checked | null} />}
      <Cautions texts={[(!offer || card.local?.state === "damaged") && card.reason, !offer && caveat]} />
    </CardWindow>
  );
}

/** The part of a check's result that compares the two precisions. */
interface Checked {
  int8: { questions: number; mean_shift: number; largest_shift: number; changed_choices: number } | null;
  int8_fault: string | null;
}

function Int8({ check }: { check: Checked | null }) {
  if (!check?.int8) {
    return <Cautions texts={[check?.int8_fault && `int8 could not be compared with float32. ${check.int8_fault}`]} />;
  }
  const { questions, mean_shift, largest_shift, changed_choices } = check.int8;
  return (
    <p>
      On {questions} chess questions, int8 moved {percent(mean_shift)} of the probability on average and{" "}
      {percent(largest_shift)} at most. It changed the top answer in {changed_choices}.
    </p>
  );
}

function Declared({ model }: { model: ModelDeclaration }) {
  const { price, files, kind } = model;
  const size = files.reduce((total, file) => total + file.bytes, 0);
  return (
    <>
      <p>{kind === "baseline" ? capital(model.description) : model.description}</p>
      <Facts
        facts={[
          ["Source", model.source],
          ["Licence", model.licence],
          kind !== "baseline" && [
            "Size",
            kind === "hosted"
              ? "Hosted: no download"
              : size > 0
                ? `${bytes(size)}, runs on this machine`
                : "Runs on this machine",
          ],
          kind !== "baseline" && [
            "Window",
            model.window_tokens === null ? null : `${count(model.window_tokens)} tokens`,
          ],
          kind !== "baseline" && ["Options", `Up to ${count(model.option_limit)}`],
          kind === "hosted" && [
            "Price",
            price ? `${dollars(price.input_per_million)} per million input tokens` : "Unknown",
          ],
        ]}
      />
    </>
  );
}

export function EngineWindow({ card, ...frame }: Props<ListedEngine>) {
  const { actions } = useSource();
  const { offer } = card;
  const act = (action: "install" | "check") => async () => actions?.engine(card.name, action);
  return (
    <CardWindow
      card={card}
      title={card.title}
      {...frame}
      state={<Readiness ready={card.ready} />}
      buttons={(button) => (
        <>
          {offer && <Consent verb="Install" offer={offer} button={button} agree={act("install")} />}
          {card.ready && button("Check", act("check"))}
        </>
      )}
    >
      <Facts
        facts={[
          ["Name", <code>{card.name}</code>],
          ["Source", card.source],
          ["Licence", card.licence],
          offer && ["Size", bytes(offer.bytes)],
        ]}
      />
      <Cautions texts={[!offer && card.reason]} />
    </CardWindow>
  );
}

interface ConsentProps {
  verb: string;
  offer: Offer;
  button: CardButton;
  agree: () => Promise<unknown>;
}

/** Nothing is fetched until the user has seen what it is and where from. */
function Consent({ verb, offer, button, agree }: ConsentProps) {
  const [asking, setAsking] = useState(false);
  if (!asking) {
    return (
      <button type="button" class="primary" onClick={() => setAsking(true)}>
        {verb}…
      </button>
    );
  }
  return (
    <fieldset
      class="stack"
      ref={(box) => void (document.activeElement === document.body && box?.focus())}
      tabIndex={-1}
    >
      <legend>
        {verb} {bytes(offer.bytes)}?
      </legend>
      <Facts
        facts={[
          ["From", offer.source],
          ["Revision", <code>{offer.revision}</code>],
          ["Licence", offer.licence],
        ]}
      />
      <div class="row">
        {button(`Agree and ${verb.toLowerCase()}`, agree, true)}
        <button type="button" onClick={() => setAsking(false)}>
          Not now
        </button>
      </div>
    </fieldset>
  );
}
