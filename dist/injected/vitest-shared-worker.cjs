"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.SharedWorkerPool = void 0;
const node_events_1 = require("node:events");
class SharedWorker extends node_events_1.EventEmitter {
    worker;
    options;
    name;
    cacheFs;
    hasExited = false;
    #isStarted = false;
    constructor(worker, options) {
        super();
        this.worker = worker;
        this.options = options;
        this.name = worker.name;
        this.cacheFs = worker.cacheFs;
    }
    async start() {
        this.removeAllListeners();
        if (this.#isStarted)
            return;
        await this.worker.start();
        for (const event of ['message', 'error', 'exit']) {
            this.worker.on(event, (value) => {
                this.hasExited ||= event !== 'message';
                if (this.listenerCount(event) > 0)
                    this.emit(event, value);
            });
        }
    }
    send(message) {
        const type = message.__vitest_worker_request__ ? message.type : undefined;
        if (type === 'stop' || (type === 'start' && this.#isStarted)) {
            const response = { type: type === 'stop' ? 'stopped' : 'started', __vitest_worker_response__: true };
            this.emit('message', response);
        }
        else
            this.worker.send(message);
        this.#isStarted ||= type === 'start';
    }
    stop() {
        return Promise.resolve();
    }
    deserialize(data) {
        return this.worker.deserialize(data);
    }
}
class SharedWorkerPool {
    classes;
    #current = null;
    constructor(classes) {
        this.classes = classes;
    }
    createPoolRunner(pool) {
        const { ForksPoolWorker: forks, ThreadsPoolWorker: threads } = this.classes;
        const workerClass = pool === 'forks' ? forks : pool === 'threads' ? threads : undefined;
        if (!workerClass)
            return null;
        return { name: `shared-${pool}`, createPoolWorker: (options) => this.#getWorker(workerClass, options) };
    }
    async stopWorker() {
        const current = this.#current;
        this.#current = null;
        current?.removeAllListeners();
        if (current && !current.hasExited)
            await current.worker.stop();
    }
    #getWorker(workerClass, options) {
        const current = this.#current;
        const isReusable = current?.hasExited === false &&
            current.options.project === options.project &&
            JSON.stringify(current.options.environment) === JSON.stringify(options.environment);
        if (isReusable)
            return current;
        void this.stopWorker();
        return (this.#current = new SharedWorker(new workerClass(options), options));
    }
}
exports.SharedWorkerPool = SharedWorkerPool;
