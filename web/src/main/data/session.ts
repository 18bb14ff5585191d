import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { api, call } from "./http";
import type { Session } from "./shapes";

export interface Access {
  session: Session;
  refresh(): Promise<void>;
  signIn(name: string, password: string): Promise<void>;
  signOut(): Promise<void>;
}

export const sessions = {
  read: () => call<Session>("GET", api(["session"])),
  open: (name: string, password: string) => call<Session>("POST", api(["session"]), { name, password }),
  close: () => call<void>("DELETE", api(["session"])),
};

export const CurrentAccess = createContext<Access | null>(null);

export function useAccess(): Access {
  const access = useContext(CurrentAccess);
  if (access === null) {
    throw new Error("a screen was rendered outside the Entrance");
  }
  return access;
}
