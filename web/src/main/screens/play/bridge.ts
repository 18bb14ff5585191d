import address from "rules-wasm/rules.wasm?url";

/** A call of `oneply.wasm.Bridge`: text in and text out. What the rules forbid throws with their message. */
type Bridge = (...words: string[]) => string;

const PAGE_BYTES = 65_536;
const MOST_PAGES = 32_768;

/** TeaVM's own loader builds functions from text, which the content security policy forbids. */
export async function connect(): Promise<Bridge> {
  const response = await fetch(address);
  if (!response.ok) {
    throw new Error(`the server answered with status ${response.status}`);
  }
  const module = await WebAssembly.compile(await response.arrayBuffer());
  let call = { words: [""], answer: "", refused: false };
  const { exports } = await WebAssembly.instantiate(module, {
    ...runtime(module),
    page: {
      length: (word: number) => call.words[word]?.length ?? 0,
      read: (word: number, index: number) => call.words[word]?.charCodeAt(index),
      put: (character: number) => {
        call.answer += String.fromCharCode(character);
      },
      refuse: () => {
        call.refused = true;
      },
    },
  });
  return (...words) => {
    call = { words, answer: "", refused: false };
    (exports.call as () => void)();
    if (call.refused) {
      throw new Error(call.answer);
    }
    return call.answer;
  };
}

/** What TeaVM's output expects of its host. An import that a later version adds fails by name when linking. */
function runtime(module: WebAssembly.Module): WebAssembly.Imports {
  const [section] = WebAssembly.Module.customSections(module, "teavm.memoryRequirements");
  const { min, dataSize } = JSON.parse(new TextDecoder().decode(section));
  const constant = (value: number) => new WebAssembly.Global({ value: "i32" }, value);
  const nothing = () => null;
  const noText = () => "";
  return {
    env: { memory: new WebAssembly.Memory({ initial: min, maximum: MOST_PAGES }) },
    teavmMemory: {
      heapOffset: constant(8 * Math.ceil(dataSize / 8)),
      maxSize: constant(MOST_PAGES * PAGE_BYTES - 1),
      notifyHeapResized: nothing,
    },
    teavmDate: { currentTimeMillis: Date.now },
    // The rest only serves to give a Java exception a stack trace, which nothing reads.
    teavm: { takeStackTrace: nothing, decorateException: nothing },
    teavmJso: { stringBuiltinsSupported: () => 0, createFunction1: () => nothing, callFunction1: nothing },
    "wasm:js-string": { fromCharCode: noText, fromCharCodeArray: noText, concat: noText, substring: noText },
  };
}
