import type { Stack } from "@contentstack/delivery-sdk";
import PQueue from "p-queue";
import pRetry from "p-retry";
import type { CdaLimits } from "../config.ts";
import { WebMcpError } from "../error.ts";
import { forkSignal, setAwakeTimeout, untilAborted } from "./deadline.ts";
import { type CdaResponse, isWorthRetrying, networkError, readResponse, timeoutError } from "./errors.ts";
import type { Sized } from "./shared-cache.ts";
import { isOnWorkers, type Queue, WorkerQueue } from "./workers.ts";

const MAX_URL_LENGTH = 8000;
/** A longer `Retry-After` is passed on to the caller. */
const MAX_RETRY_AFTER_SECONDS = 5;

/** The default rate holds over this long, so that a first search can ask many types at once. A site's own holds each second. */
const BURST_SECONDS = 3;

export interface CdaRequest {
  path: string;
  params: Record<string, unknown>;
  variants?: readonly string[];
  /**
   * Marks one of many requests: those of a call that asks every type, or those that fill a replica.
   * Together they get only a share of the limits, which leaves the rest to plain reads.
   */
  bulk?: "call" | "replica";
  /** Stops the download of a longer answer, where the runtime allows. */
  maxBytes?: number;
}

export type Send = (request: CdaRequest, signal?: AbortSignal) => Promise<Sized>;

interface HttpClient {
  get(url: string, config: object): Promise<CdaResponse>;
  getUri(config: object): string;
}

function createQueue(atOnce: number, perSecond: number, seconds: number): Queue {
  const concurrency = Math.ceil(atOnce);
  if (isOnWorkers()) return new WorkerQueue(concurrency, Math.ceil(perSecond));
  return new PQueue({
    concurrency,
    intervalCap: Math.ceil(perSecond * seconds),
    interval: seconds * 1000,
    strict: true,
  });
}

const retryAfterOf = (error: unknown): number => WebMcpError.from(error).retryAfter ?? 0;

/**
 * Sends requests through the SDK's HTTP client. Its query builder is passed over: it drops filters that
 * it dislikes, cannot be cancelled and loses the status of errors.
 */
export function createTransport(sdk: () => Promise<Stack>, limits: CdaLimits, isOwnRate: boolean): Send {
  const seconds = isOwnRate ? 1 : BURST_SECONDS;
  const queue = createQueue(limits.concurrency, limits.perSecond, seconds);
  const bulkQueue = createQueue(limits.concurrency / 2, (limits.perSecond * 2) / 3, seconds);

  function refuseIfFull({ size }: Queue, maxWaiting: number): void {
    if (size < maxWaiting) return;
    const retryAfter = Math.ceil(size / limits.perSecond) || 1;
    throw new WebMcpError("busy", `The site is busy. Try again in ${retryAfter} s.`, { retryAfter });
  }

  async function exchange(http: HttpClient, request: CdaRequest, signal?: AbortSignal): Promise<CdaResponse> {
    // Unlike the SDK's timeout, this one also ends a body that trickles in.
    const controller = new AbortController();
    const timeout = controller.signal;
    const cancelTimeout = setAwakeTimeout(() => controller.abort(), limits.timeoutMs);
    try {
      return await http.get(request.path, {
        params: request.params,
        headers: request.variants?.length ? { "x-cs-variant-uid": request.variants.join(",") } : {},
        signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
        timeout: 0,
        responseType: "text",
        validateStatus: null,
        maxContentLength: request.maxBytes ?? -1,
        // A redirect would carry the token to another host.
        maxRedirects: 0,
      });
    } catch (error) {
      signal?.throwIfAborted();
      throw timeout.aborted ? timeoutError(limits.timeoutMs) : networkError(error);
    } finally {
      cancelTimeout();
    }
  }

  function enqueue(http: HttpClient, request: CdaRequest, signal?: AbortSignal): Promise<CdaResponse> {
    // A replica ends the need for most other requests, so it goes first and is never refused.
    const priority = request.bulk === "replica" ? 1 : 0;
    const send = (): Promise<CdaResponse> => queue.add(() => exchange(http, request, signal), { signal });
    if (!request.bulk) refuseIfFull(queue, limits.queue);
    if (request.bulk === "call") refuseIfFull(bulkQueue, limits.queue / 2);
    return request.bulk ? bulkQueue.add(send, { signal, priority }) : send();
  }

  return async (request, callerSignal) => {
    const signal = callerSignal && forkSignal(callerSignal);
    const http: HttpClient = (await sdk()).getClient();
    if (http.getUri({ url: request.path, params: request.params }).length > MAX_URL_LENGTH) {
      throw new WebMcpError("invalid_input", "The request is too long for Contentstack. Use shorter values.");
    }
    const attempt = async (): Promise<Sized> => {
      const response = await enqueue(http, request, signal);
      return { value: readResponse(response), size: response.data.length };
    };
    return pRetry(attempt, {
      retries: 2,
      minTimeout: 150,
      randomize: true,
      signal,
      async shouldRetry({ error }) {
        if (!isWorthRetrying(error) || retryAfterOf(error) > MAX_RETRY_AFTER_SECONDS) return false;
        await untilAborted(new Promise((resolve) => setTimeout(resolve, retryAfterOf(error) * 1000)), signal);
        return true;
      },
    });
  };
}
