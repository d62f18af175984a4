import { createContext } from '@lit/context';
import type { Run } from './requests.js';
import type { ViewState } from './view-state.js';

/** State comes down. */
export const viewContext = createContext<ViewState>(Symbol('view'));

/** Requests go up. */
export const runContext = createContext<Run>(Symbol('run'));
