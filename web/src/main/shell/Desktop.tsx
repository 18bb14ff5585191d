import type { ComponentType } from "preact";
import { useEffect, useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { useSource } from "../data/source";
import { useLoad } from "../data/useLoad";
import { Icon, type IconName } from "../ui/Icon";
import { Empty, Problem } from "../ui/Notice";
import { Window } from "../ui/Window";
import { type Address, href, useAddress, wholeNumber } from "./address";
import "./taskbar.css";

/** One row of the table of screens. The component gets the address less its first part. */
export interface Screen {
  path: string;
  title: string;
  /** Screens without one are left off the taskbar. */
  icon?: IconName;
  /** The taskbar button that it shares with others, as a tab. The button opens the first of them. */
  section?: string;
  /** Whether it is of no use to somebody who may only read. */
  needsActions?: boolean;
  load: () => Promise<{ default: ComponentType<Address> }>;
}

export function Desktop({ screens }: { screens: Screen[] }) {
  const { path, query } = useAddress();
  const { actions } = useSource();
  const offered = screens.filter((each) => actions !== null || !each.needsActions);
  const screen = offered.find((each) => each.path === (path[0] ?? ""));
  const forMembers = screens.find((each) => each.path === path[0]);
  const beside = (one?: Screen) =>
    offered.filter((each) => each === one || (each.section !== undefined && each.section === one?.section));
  const tabs = beside(screen);
  const page = path
    .slice(0, 3)
    .filter((part, at) => at < 2 || wholeNumber(part) === null)
    .join("/");

  // Before a new screen has drawn anything that it may scroll to.
  useLayoutEffect(() => {
    document.title = [path[1], screen?.title, "oneply"].filter(Boolean).join(" · ");
    scrollTo(0, 0);
  }, [page]);

  return (
    <>
      <nav class="taskbar" aria-label="Screens">
        <a class="button brand" href={href([])} aria-current={path.length === 0 ? "page" : undefined}>
          <Icon name="pawn" />
          oneply
        </a>
        {offered
          .filter((each) => beside(each)[0] === each)
          .map((each) => (
            <Link
              key={each.path}
              to={{ ...each, title: each.section ?? each.title }}
              current={each === tabs[0]}
              class="button"
            />
          ))}
      </nav>
      {tabs.length > 1 && path.length === 1 && (
        <nav class="tabs" aria-label="Related screens">
          {tabs.map((each) => (
            <Link key={each.path} to={each} current={each === screen} class="tab" />
          ))}
        </nav>
      )}
      <main>
        {screen ? (
          <Opened key={screen.path} screen={screen} address={{ path: path.slice(1), query }} />
        ) : forMembers ? (
          <Window title={forMembers.title} class="narrow">
            <Empty>
              This screen is for members. <a href={href(["account"], { next: location.hash })}>Sign in</a>.
            </Empty>
          </Window>
        ) : (
          <Window title="Not found" class="narrow">
            <Empty>
              Nothing is at this address. <a href={href([])}>Go to the first screen</a>.
            </Empty>
          </Window>
        )}
      </main>
    </>
  );
}

function Link({ to, current, class: look }: { to: Screen; current: boolean; class: string }) {
  return to.icon ? (
    <a class={look} href={href([to.path])} aria-current={current && "page"}>
      <Icon name={to.icon} />
      {to.title}
    </a>
  ) : null;
}

function Opened({ screen, address }: { screen: Screen; address: Address }) {
  const { value, error } = useLoad(screen.load, [screen]);
  const [crash, recover] = useErrorBoundary();
  useEffect(recover, [address.path.join("/")]);
  if (error || crash) {
    return (
      <Window title={screen.title} class="narrow">
        <Problem text={`This screen could not be shown: ${error ?? crash}`} />
        <p>
          <button type="button" onClick={() => location.reload()}>
            Reload
          </button>
        </p>
      </Window>
    );
  }
  return value ? <value.default {...address} /> : null;
}
