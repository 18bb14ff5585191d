import { createContext } from "preact";
import { useContext } from "preact/hooks";

export interface DataSource {
  actions: object | null;
}

export const Source = createContext<DataSource>({ actions: null });

export function useSource(): DataSource {
  return useContext(Source);
}
