// Lets only the page whose address was printed ask about the file, or change it.
import { timingSafeEqual } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { messageOf, record, text } from '../../engine/check.ts';
import { fileText, parseJson } from '../../files/text.ts';
import type { Answer, Question, Values } from '../../ui/live/protocol.ts';
import type { Handler } from '../serve.ts';

/** Every value of a tuning comes to a tenth of this. */
const maxBodyBytes = 2 ** 16;

/** Another site can have its own name lead to this address, and its requests then carry that name. */
function isForThisHost({ headers, socket }: IncomingMessage): boolean {
  return ['127.0.0.1', 'localhost'].some((name) => headers.host === new URL(`http://${name}:${socket.localPort}`).host);
}

function isFromThePage({ headers }: IncomingMessage, secret: string): boolean {
  const [given, wanted] = [Buffer.from(headers.authorization ?? ''), Buffer.from(`Bearer ${secret}`)];
  const hasSecret = given.length === wanted.length && timingSafeEqual(given, wanted);
  return hasSecret && headers.origin === `http://${headers.host}`;
}

function questionIn(body: Buffer): Question {
  const { revision = '', changes } = record('The request', parseJson(fileText(body)));
  return {
    revision: text('The revision', revision),
    changes: changes === undefined ? undefined : (record('The changes', changes) as Values),
  };
}

function refuse(response: ServerResponse, status: number, why: string): void {
  response.writeHead(status, { 'content-type': 'text/plain; charset=utf-8', connection: 'close' }).end(why);
}

function answerTo(request: IncomingMessage, response: ServerResponse, answer: (question: Question) => Answer): void {
  const chunks: Buffer[] = [];
  let size = 0;
  request.on('data', (chunk: Buffer) => {
    size += chunk.length;
    if (size <= maxBodyBytes) chunks.push(chunk);
    else if (!response.headersSent) refuse(response, 413, `A request has at most ${maxBodyBytes} bytes`);
  });
  request.on('end', () => {
    if (response.headersSent) return;
    try {
      const body = JSON.stringify(answer(questionIn(Buffer.concat(chunks))));
      response.writeHead(200, { 'content-type': 'application/json', 'cache-control': 'no-store' }).end(body);
    } catch (error) {
      refuse(response, 400, messageOf(error));
    }
  });
}

export function gate(secret: string, answer: (question: Question) => Answer): Handler {
  return (request, response) => {
    // The page's address has the secret in it.
    response.setHeader('referrer-policy', 'same-origin');
    if (!isForThisHost(request)) refuse(response, 403, 'This server answers only to 127.0.0.1');
    else if (request.url !== '/live') return false;
    else if (request.method !== 'POST') refuse(response.setHeader('allow', 'POST'), 405, 'This takes only POST');
    else if (!isFromThePage(request, secret)) refuse(response, 403, 'Open the address that the command printed');
    else answerTo(request, response, answer);
    return true;
  };
}
