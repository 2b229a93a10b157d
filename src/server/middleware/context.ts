// What the middleware leaves in `response.locals`, and the types that the contract gives a route's handler.
import type { NextFunction, Request, Response } from 'express';
import type { operations } from '../../contract/openapi.js';
import type { DeepReadonly } from '../../contract/schemas.js';
import type { Caller } from '../limits/caller.js';
import type { ConcurrencyLimit } from '../limits/concurrency-limit.js';
import type { Validators } from './contract.js';
import type { Policy } from './policies.js';

export interface Operation {
  /** The contract's path, such as `/boards/{id}`, or `unmatched`. */
  readonly route: string;
  readonly policy: Policy;
  /** Undefined if the contract has no such path, or no such method on it. */
  readonly validators?: Validators;
  /** The path's methods, as an `Allow` header. */
  readonly allow?: string;
}

export interface Locals {
  operation: Operation;
  pathParameters: Request['params'];
  caller: Caller;
  memory: ConcurrencyLimit;
}

export type Middleware = (request: Request, response: Response<unknown, Locals>, next: NextFunction) => unknown;

type JsonContent<Message> = Message extends { content: { 'application/json': infer Value } }
  ? DeepReadonly<Value>
  : unknown;
type RequestBody<Spec> = Spec extends { requestBody?: infer Body } ? JsonContent<NonNullable<Body>> : never;
type ResponseBody<Spec> = Spec extends { responses: { 200: infer Ok } | { 201: infer Ok } } ? JsonContent<Ok> : unknown;
type Parameters<Spec, In extends string> = Spec extends { parameters: Partial<Record<In, infer Values>> }
  ? NonNullable<Values>
  : never;

export type ApiRequest<Id extends keyof operations> = Request<
  Parameters<operations[Id], 'path'>,
  ResponseBody<operations[Id]>,
  RequestBody<operations[Id]>,
  Parameters<operations[Id], 'query'>,
  Locals
>;
export type ApiResponse<Id extends keyof operations> = Response<ResponseBody<operations[Id]>, Locals>;
