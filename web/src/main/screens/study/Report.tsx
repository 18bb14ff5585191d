import { useEffect, useRef } from "preact/hooks";
import type { RunOf } from "../../data/shapes";
import { useSource } from "../../data/source";
import { useLoad } from "../../data/useLoad";
import { Loaded } from "../../ui/Notice";

/** The very page that is downloaded. It holds no script, and the server has escaped all its text. */
export function Report({ study }: { study: RunOf<"study"> }) {
  const source = useSource();
  const load = useLoad(() => source.page(study.id), [source, study.id, study.last_event]);
  return <Loaded load={load}>{(page) => <Inset page={page} />}</Loaded>;
}

/** A shadow root keeps the page's style and the app's apart. */
function Inset({ page }: { page: string }) {
  const host = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const root = host.current?.shadowRoot ?? host.current?.attachShadow({ mode: "open" });
    if (root) {
      const style = new CSSStyleSheet();
      style.replaceSync(inside(page, "style"));
      root.adoptedStyleSheets = [style];
      root.innerHTML = inside(page, "body");
    }
  }, [page]);
  return <div class="study-report" ref={host} />;
}

function inside(page: string, tag: string): string {
  return page.slice(page.indexOf(`<${tag}>`) + tag.length + 2, page.indexOf(`</${tag}>`));
}
