export const id = 861;
export const ids = [861];
export const modules = {

/***/ 93861:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runDeskStep: () => (/* binding */ runDeskStep)
});

// EXTERNAL MODULE: ./build/util/errors.js
var errors = __webpack_require__(34478);
// EXTERNAL MODULE: ./build/util/format.js
var util_format = __webpack_require__(4722);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(33838);
// EXTERNAL MODULE: ./build/replay/environment.js
var environment = __webpack_require__(45503);
// EXTERNAL MODULE: ./build/model/people.js
var model_people = __webpack_require__(19275);
// EXTERNAL MODULE: ./build/receipt/create.js
var create = __webpack_require__(52855);
// EXTERNAL MODULE: ./build/replay/review-results.js
var review_results = __webpack_require__(29251);
// EXTERNAL MODULE: ./build/desk/acceptance.js
var acceptance = __webpack_require__(64725);
// EXTERNAL MODULE: ./build/model/claim.js
var model_claim = __webpack_require__(92642);
// EXTERNAL MODULE: ./build/github/issue-or-pull-request.js
var issue_or_pull_request = __webpack_require__(75199);
// EXTERNAL MODULE: ./build/claim/build.js
var build = __webpack_require__(4119);
// EXTERNAL MODULE: ./build/claim/contexts.js
var contexts = __webpack_require__(34335);
// EXTERNAL MODULE: ./build/claim/read.js + 19 modules
var read = __webpack_require__(38503);
// EXTERNAL MODULE: ./build/receipt/digest.js + 1 modules
var digest = __webpack_require__(15179);
;// CONCATENATED MODULE: ./build/desk/claims.js






function parseBody({ body, pull }, policy) {
    try {
        return {
            ...(0,read.readClaims)(body, { origin: 'The description', commands: pull ? policy.commands : null }),
            problem: null,
        };
    }
    catch (error) {
        if (!(error instanceof errors/* UsageError */.eb))
            throw error;
        return { claims: [], explicit: true, passedOver: [], problem: error.message };
    }
}
/**
 * Lists the accounts whose edits added `claim` to the body, oldest first. Edits to other text do not count. The editor
 * of a deleted revision does, since its content is unknown.
 */
function listClaimAuthors(ticket, claim, policy) {
    const { author, edits } = ticket;
    const getClaimKey = ({ command, kind, sha }) => JSON.stringify([command, kind, sha?.slice(0, 7)]);
    const containsClaim = edits.map(({ diff: body }) => parseBody({ ...ticket, body }, policy).claims.some(({ fields }) => getClaimKey((0,build/* buildClaim */.J_)(fields)) === getClaimKey(claim)));
    const addingEdits = edits.filter(({ deletedAt }, index) => deletedAt !== null || (containsClaim[index] && !containsClaim[index - 1]));
    const editors = (containsClaim.at(-1) ? addingEdits : edits).flatMap(({ editor }) => editor ?? []);
    return editors.length === 0 && author ? [author] : editors;
}
/** Parses the claims in the body, fills in the default SHA, ticket and claimant, and adds the required commands. */
function resolveClaims(ticket, policy) {
    const { number, pull, author } = ticket;
    const { claims: parsedClaims, ...rest } = parseBody(ticket, policy);
    const command = policy.default_command ?? policy.required_commands?.[0];
    // A test count in the prose applies to `default_command`, not to `required_commands`.
    const documentFields = { ...rest.documentFields, ...(policy.default_command === null && { statedPasses: undefined }) };
    const fallback = pull && rest.problem === null && command ? [{ ...documentFields, command }] : [];
    const statedFields = parsedClaims.length > 0 ? parsedClaims.map(({ fields }) => fields) : fallback;
    const statedClaims = statedFields.map((fields) => {
        const defaults = {
            sha: pull?.head,
            ticket: String(pull?.issues[0] ?? number),
            claimant: pull ? author?.login : undefined,
        };
        const claim = (0,build/* buildClaim */.J_)(fields, defaults);
        const isHead = pull && claim.sha !== null && (0,model_claim/* isPinnedSha */.Rl)(claim.sha) && (pull.merge?.head ?? pull.head).startsWith(claim.sha);
        return pull ? { ...claim, sha: isHead ? pull.head : claim.sha, base: null } : claim;
    });
    const claims = [...statedClaims, ...(0,contexts/* createRequiredClaims */.PX)(statedClaims, policy.required_commands, pull !== null)];
    const sha = pull?.head ?? claims[0]?.sha ?? null;
    const computeFingerprint = (entries) => (0,digest/* computeDigest */.MK)({ number, sha, claims: entries, issues: pull?.issues, target: pull?.targetBranch }).slice(7, 39);
    // The author's explanation cannot affect a result.
    const fingerprint = computeFingerprint(claims.map(({ test_changes: _explanation, ...claim }) => claim));
    // The claimant of an unchanged claim in an issue can change, so it is excluded from the fingerprint.
    const attributedClaims = claims.map((claim) => ({
        ...claim,
        claimant: claim.claimant ?? listClaimAuthors(ticket, claim, policy).at(-1)?.login ?? null,
    }));
    return { ...rest, claims: attributedClaims, sha, fingerprint, explainedFingerprint: computeFingerprint(claims) };
}
/** The fingerprint of the claims without the linked issues, which cannot affect a replay's result. */
function computeEvidenceKey(ticket, policy) {
    return resolveClaims({ ...ticket, pull: ticket.pull && { ...ticket.pull, issues: [] } }, policy).fingerprint;
}
const CLOSING_KEYWORDS = /\b(?:clos|fix|resolv)\w{0,3}:?\s{1,9}\S{0,200}\d/gi;
const LINK_CHANGE_EVENTS = ['ConnectedEvent', 'DisconnectedEvent', 'BaseRefChangedEvent'];
/** True if the claims, the linked issues or the target branch changed at or after `time`. */
function hasChangedSince(ticket, time, policy) {
    const { body, edits, timeline } = ticket;
    // Timestamps have a resolution of one second, so equal ones count as later.
    const isLater = (timestamp) => !(Date.parse(timestamp) < Date.parse(time));
    const getRevisionKey = (text) => JSON.stringify([resolveClaims({ ...ticket, body: text }, policy).fingerprint, text.match(CLOSING_KEYWORDS)]);
    const firstLaterIndex = edits.findIndex(({ editedAt }) => isLater(editedAt));
    const revisions = firstLaterIndex < 0 ? [] : edits.slice(Math.max(0, firstLaterIndex - 1));
    return (revisions.some(({ deletedAt, diff }) => deletedAt !== null || getRevisionKey(diff) !== getRevisionKey(body)) ||
        timeline.some(({ type, createdAt }) => LINK_CHANGE_EVENTS.includes(type) && isLater(createdAt)));
}

// EXTERNAL MODULE: ./build/desk/identity.js
var identity = __webpack_require__(9928);
;// CONCATENATED MODULE: ./build/desk/contributors.js






/** Only events this soon after a pull request's creation identify its requester, who could arrange later ones. */
const CREATION_WINDOW_MS = 120_000;
const REQUESTED_BY = /\b(?:requested|started|triggered|initiated|created) by\b[:*_ ]{1,6}(?:[^\n@]{0,60}[ ([])?@([a-z\d][\w-]{0,48})/gi;
const toContributors = (role, how, identity) => (identity ? [{ id: identity.id, login: identity.login, role, how }] : []);
const isInCreationWindow = (time, { createdAt }) => Date.parse(time) - Date.parse(createdAt) <= CREATION_WINDOW_MS;
/** Excludes `reviewers` from an agent's co-authors: an agent credits whoever requested a change in review. */
function listCommitContributors(commit, policy, reviewers = []) {
    if ((0,identity/* isBranchUpdate */.gX)(commit))
        return [];
    const name = `commit ${(0,util_format/* quoteText */.ol)((0,model_claim/* abbreviateSha */.Kx)(commit.oid))}`;
    const [author, ...coAuthors] = (0,identity/* listCommitAuthors */.O4)(commit);
    const isAgentCommit = author !== undefined && (0,identity/* isByAgent */.Ni)(author, policy);
    const coContributors = coAuthors
        .flatMap((coAuthor) => toContributors('author', `co-wrote ${name}`, (0,identity/* resolveIdentity */.XH)(coAuthor)))
        .filter((coContributor) => !isAgentCommit || !reviewers.some((reviewer) => (0,model_people/* isSameAccount */.se)(reviewer, coContributor)));
    const committer = commit.committedViaWeb ? null : commit.committer;
    return [
        ...toContributors('author', `wrote ${name}`, author && (0,identity/* resolveIdentity */.XH)(author)),
        ...coContributors.map((coContributor) => ({
            ...coContributor,
            isSuggestion: commit.committedViaWeb && !isAgentCommit,
        })),
        ...toContributors('author', `committed ${name}`, committer && (0,identity/* resolveIdentity */.XH)(committer)),
    ];
}
function listAgentAssigners({ timeline, number }, policy) {
    return timeline.flatMap(({ assignee, actor }) => assignee && (0,identity/* isAgent */.yh)(assignee, policy) ? toContributors('requester', `gave #${number} to the agent`, actor) : []);
}
function listAssignees({ timeline }) {
    return timeline.flatMap(({ assignee }) => toContributors('requester', "is the agent's assignee, as whoever asked for the work is", assignee));
}
function parseNamedRequesters(bodies) {
    const logins = bodies.flatMap((text) => [...text.matchAll(REQUESTED_BY)].map(([, login = '']) => login));
    return logins.flatMap((login) => toContributors('requester', 'is named in the description as having asked the agent', { id: null, login }));
}
const listRevisions = ({ body, edits }) => [...edits.map(({ diff }) => diff), body];
/** Finds who requested a bot's pull request, from the events at its creation. Empty if unknown. */
async function findRequesters({ github, policy }, ticket, issues) {
    const filterPeople = (contributors) => contributors.filter((entry) => (0,identity/* isPerson */.KA)(entry, policy));
    const limitToCreationWindow = (entry) => ({
        ...entry,
        timeline: entry.timeline.filter(({ createdAt }) => isInCreationWindow(createdAt, ticket)),
    });
    const botEvents = limitToCreationWindow(ticket).timeline.filter(({ actor }) => actor === null || !(0,identity/* isPerson */.KA)(actor, policy));
    const requesters = filterPeople([
        ...issues.flatMap((issue) => listAgentAssigners(limitToCreationWindow(issue), policy)),
        ...listAssignees({ ...ticket, timeline: botEvents }),
        ...parseNamedRequesters(listRevisions(ticket).slice(0, 1)),
    ]);
    if (requesters.length > 0)
        return requesters;
    // Copilot emits this event for each change requested in review. Only the first is the original request.
    const start = (await github.tickets.getTimeline(ticket.number)).find(({ event }) => event === 'copilot_work_started');
    const isRequest = start !== undefined && isInCreationWindow(start.created_at, ticket);
    return isRequest ? filterPeople(toContributors('requester', "started the agent's work", start.actor)) : [];
}
async function listPullContributors(desk, ticket, pull) {
    const { github, policy } = desk;
    const { author, timeline } = ticket;
    const issues = await github.ticketReader.readAll(pull.issues);
    const isByBot = author === null || !(0,identity/* isPerson */.KA)(author, policy);
    const requesters = isByBot ? await findRequesters(desk, ticket, issues) : [];
    const isUnknown = isByBot && requesters.length === 0;
    const listActors = (...types) => timeline.flatMap(({ type, actor }) => (types.includes(type) ? (actor ?? []) : []));
    const reviewers = isUnknown ? [] : listActors('IssueComment', 'PullRequestReview');
    const atCreation = { ...ticket, timeline: timeline.filter(({ createdAt }) => isInCreationWindow(createdAt, ticket)) };
    const possibleRequesters = [
        ...[ticket, ...issues].flatMap((entry) => listAgentAssigners(entry, policy)),
        ...parseNamedRequesters(listRevisions(ticket)),
        ...(isByBot ? listAssignees(isUnknown ? ticket : atCreation) : []),
    ];
    const contributors = [
        ...(author ? [(0,model_people/* createOpenerAccount */.bD)(author)] : []),
        ...requesters,
        ...possibleRequesters.filter((entry) => (0,identity/* isPerson */.KA)(entry, policy)),
        ...pull.commits.flatMap((commit, index) => listCommitContributors(commit, policy, index === 0 ? [] : reviewers)),
        ...listActors('HeadRefForcePushedEvent').flatMap((pusher) => toContributors('author', 'force-pushed the branch', pusher)),
    ];
    if (pull.commits.length >= issue_or_pull_request/* MAX_LISTED_COMMITS */.sc)
        return { contributors, unknown: `GitHub lists only ${issue_or_pull_request/* MAX_LISTED_COMMITS */.sc} of its commits` };
    return { contributors, unknown: isUnknown ? 'a bot opened it, and whoever asked for it cannot be found' : null };
}
async function listIssueContributors(desk, ticket, sha) {
    const { github, policy } = desk;
    const claimAuthors = resolveClaims(ticket, policy).claims.flatMap((claim) => listClaimAuthors(ticket, claim, policy));
    const commit = await github.repository.getCommit(sha);
    const contributors = [
        ...claimAuthors.flatMap((writer) => toContributors('opener', 'wrote the claim', writer)),
        ...listAgentAssigners(ticket, policy),
        ...parseNamedRequesters(listRevisions(ticket)),
        ...(commit ? listCommitContributors(commit, policy) : []),
    ];
    // Otherwise a pull request's author could bypass its gate by confirming the issue.
    for (const other of await github.ticketReader.readAll(ticket.pulls)) {
        const pullContributors = other.pull ? (await listPullContributors(desk, other, other.pull)).contributors : [];
        contributors.push(...pullContributors.map((contributor) => ({ ...contributor, how: `${contributor.how} (#${other.number})` })));
    }
    const isHistoryTruncated = ticket.edits.length >= issue_or_pull_request/* MAX_KEPT_REVISIONS */.fw;
    return { contributors, unknown: isHistoryTruncated ? 'GitHub keeps only the last 99 edits of its description' : null };
}
/** Lists who opened, requested or wrote the work at `sha`, excluding those who only pushed it. */
function listContributors(desk, ticket, sha) {
    return ticket.pull ? listPullContributors(desk, ticket, ticket.pull) : listIssueContributors(desk, ticket, sha);
}
/** `listContributors` plus the pushers. It costs an API request, so only confirmations and overrides use it. */
async function listContributorsWithPushers(desk, ticket, sha) {
    const { contributors, unknown } = await listContributors(desk, ticket, sha);
    const { pull } = ticket;
    const pushes = pull && !pull.isFromFork ? await desk.github.repository.listPushes(pull.branch) : [];
    const pushers = pushes.flatMap(({ after, actor }) => pull?.commits.some((commit) => commit.oid === after && !(0,identity/* isBranchUpdate */.gX)(commit))
        ? toContributors('author', `pushed commit ${(0,util_format/* quoteText */.ol)((0,model_claim/* abbreviateSha */.Kx)(after))}`, actor)
        : []);
    return { contributors: [...contributors, ...pushers], unknown };
}
/** Converts to the receipt's `people`, with one entry per account and role. */
function toPeople({ contributors, unknown }, ownerId) {
    const involved = new Map();
    for (const { id, login, role, how } of contributors) {
        const key = `${id ?? login} ${role}`;
        if (!involved.has(key))
            involved.set(key, { id, login, role, how });
    }
    return { owner_id: ownerId, involved: [...involved.values()], unknown };
}

// EXTERNAL MODULE: ./build/desk/load-approvals.js
var load_approvals = __webpack_require__(51323);
;// CONCATENATED MODULE: ./build/desk/item-acceptance.js






// Reads the inputs of `decideAcceptances` for the desk. A report counts only if a trusted record contains it.
/** The time of a report that is not yet stored. It is later than every approval. */
const UNREPORTED_AT = '9999-12-31T00:00:00Z';
/** Lists the distinct review items of a record's receipts. */
const listRecordItems = ({ receipts }) => (0,review_results/* listResultItems */.aA)(receipts.map((receipt) => ({ receipt })));
/** Lists the heads of a pull request's branch, from the runs that its events started. Empty for an issue. */
async function listHeadUpdates({ github }, { pull }) {
    if (!pull)
        return [];
    return (await github.runs.listLatest({ event: 'pull_request', branch: pull.branch }))
        .filter((run) => run.head_branch === pull.branch && run.head_repository?.id === pull.headRepositoryId)
        .map(({ head_sha: commit, created_at: at }) => ({ commit, at }))
        .toReversed();
}
/** Applies `loadApprovals`. On an issue, also rejects the approvals of those who wrote the work at `sha`. */
async function loadTicketApprovals(desk, ticket, sha, itemIds) {
    const { github, policy } = desk;
    // Opening an issue is no contribution to its fix.
    const filtered = await (0,load_approvals/* loadApprovals */.F3)(github, ticket.pull ? ticket : { ...ticket, author: null }, policy, itemIds);
    if (ticket.pull || policy.second_person === 'waived' || filtered.approvals.length === 0)
        return filtered;
    const { contributors } = await listContributors(desk, ticket, sha);
    return (0,load_approvals/* rejectApprovals */.qn)(filtered, ({ by }) => {
        const contribution = contributors.find((entry) => entry.role !== 'requester' && (0,model_people/* isSameAccount */.se)(entry, by));
        return contribution ? `they ${contribution.how}` : null;
    });
}
async function loadDecisions(desk, ticket, record) {
    const items = listRecordItems(record);
    const ids = items.map(({ id }) => id);
    const commit = record.sha ?? '';
    const { approvals, problems } = await loadTicketApprovals(desk, ticket, commit, ids);
    const lastApproval = approvals.at(-1);
    if (!lastApproval)
        return { accepted: [], problems };
    const stored = await desk.recordStore.listItemReports(ticket.number);
    // A list of runs can omit recent ones. A report is always of the head at its time.
    const heads = [...stored, ...(await listHeadUpdates(desk, ticket))];
    const reports = [...stored, { commit, at: UNREPORTED_AT, ids }];
    const accepted = (0,acceptance/* decideAcceptances */.PI)({ items, approvals, reports, heads });
    if (accepted.length === items.length)
        return { accepted };
    if (accepted.some(({ at }) => at === lastApproval.at))
        return { accepted, problems };
    return { accepted, problems: [...problems, (0,load_approvals/* formatUnusedApproval */.RJ)(lastApproval)] };
}
/** Returns `record` with the current acceptances of `ticket` in place of those in its receipts. No test runs. */
async function applyAcceptances(desk, ticket, record) {
    if (!record || listRecordItems(record).length === 0)
        return record;
    const decisions = await loadDecisions(desk, ticket, record);
    const receipts = record.receipts.map((receipt) => receipt.review?.items.length ? (0,create/* applyReviewDecisions */.E)(receipt, decisions) : receipt);
    return { ...record, receipts };
}

// EXTERNAL MODULE: ./build/reporters/markdown-text.js
var markdown_text = __webpack_require__(286);
// EXTERNAL MODULE: ./build/reporters/headline.js
var headline = __webpack_require__(65665);
// EXTERNAL MODULE: ./build/model/review.js
var model_review = __webpack_require__(86244);
// EXTERNAL MODULE: ./build/model/verdict.js
var verdict = __webpack_require__(70543);
// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __webpack_require__(77934);
;// CONCATENATED MODULE: ./build/receipt/event.js


const EVENT_SCHEMA = 'replay-event/v1';
/** A desk action other than a replay. */
const DeskEventSchema = dist/* object */.Ikc({
    schema: dist/* literal */.euz(EVENT_SCHEMA),
    type: dist/* picklist */.KIO(['override', 'freeze', 'unfreeze', 'reopened', 'merged']),
    created_at: dist/* pipe */.FsL(dist/* string */.YjP(), dist/* isoTimestamp */.yhX()),
    ticket: dist/* string */.YjP(),
    sha: dist/* nullable */.mee(dist/* string */.YjP()),
    by: dist/* pipe */.FsL(dist/* nullable */.mee(dist/* string */.YjP()), dist/* description */.h_('The lead, or whoever closed the issue or bypassed the gate. Null where the desk acted alone.')),
    reason: dist/* string */.YjP(),
    run_url: dist/* string */.YjP(),
    digest: dist/* string */.YjP(),
});
/** Adds `schema` and `digest` to `fields`. */
function createDeskEvent(fields) {
    const body = { schema: EVENT_SCHEMA, ...fields, reason: fields.reason.toWellFormed() };
    return { ...body, digest: (0,digest/* computeDocumentDigest */.Vr)(body) };
}
/** Returns `data` if it matches the event schema and its digest, else null. */
function validateDeskEvent(data) {
    return dist.is(DeskEventSchema, data) && (0,digest/* computeDocumentDigest */.Vr)(data) === data.digest ? data : null;
}

// EXTERNAL MODULE: ./build/receipt/parse.js
var parse = __webpack_require__(17144);
// EXTERNAL MODULE: ./build/util/json.js
var json = __webpack_require__(94891);
;// CONCATENATED MODULE: ./build/desk/record.js





/** The API finds artifacts by exact name only, so a record is uploaded once per look-up key. */
const ARTIFACT_NAMES = {
    /** Confirmed replays and overrides, under a pull request's number and those of its issues. */
    gate: (number) => `replay-desk-${number}`,
    /** Confirmed replays that did not clear, by head SHA, which a new pull request can reuse. */
    held: (header) => `replay-desk-held-${header}`,
    evidence: (key) => `replay-evidence-${key}`,
    /** Marks the start of an automatic replay (`second_person: waived`). */
    started: (fingerprint) => `replay-started-${fingerprint}`,
    scope: (number) => `replay-scope-${number}`,
    /** The review items that the desk has shown on a pull request or an issue. */
    items: (number) => `replay-desk-items-${number}`,
    incidents: 'replay-desk-incidents',
    overrides: 'replay-desk-overrides',
    /** Closes and merges without a receipt. */
    bypassed: 'replay-desk-reopened',
    merged: (number) => `replay-desk-merged-${number}`,
    freezes: 'replay-desk-freezes',
    /** Leads' commands that began or lifted a freeze. */
    freezeCommands: 'replay-desk-decrees',
    /** Cleared and bypassed tickets during one freeze. */
    freezeProgress: (freeze) => `replay-desk-thaw-${freeze}`,
    /** The record with its logs, for users and for the ledger. */
    full: (attempt) => `replay-receipts-attempt-${attempt}`,
};
const identityFields = {
    run: dist/* number */.aig(),
    /** The id of the triggering comment, review or dispatch. */
    trigger: dist/* string */.YjP(),
    number: dist/* number */.aig(),
    issues: dist/* array */.YOg(dist/* number */.aig()),
    sha: dist/* nullable */.mee(dist/* string */.YjP()),
    fingerprint: dist/* string */.YjP(),
    /** Set on an override that a lead gave for their own work. */
    isIncident: dist/* optional */.lqM(dist/* boolean */.zMY()),
};
/** `waived` is a replay that needs no second person. A `note` decides nothing. */
const StatusSchema = dist/* picklist */.KIO(['confirmed', 'waived', 'override', 'evidence', 'reopened', 'note']);
const CommandsSchema = dist/* array */.YOg(dist/* object */.Ikc({ command: dist/* string */.YjP(), kind: dist/* string */.YjP() }));
const DecisionSchema = dist/* object */.Ikc({
    ...identityFields,
    status: StatusSchema,
    /** The commands that it locks. */
    commands: CommandsSchema,
    isHeld: dist/* boolean */.zMY(),
    /** The pull request's head, if a replay there did not clear. */
    stoppedHead: dist/* nullable */.mee(dist/* string */.YjP()),
});
/** The item `ids` that `run` showed on `number` at `commit`. The upload time of that run's record becomes `at`. */
const ReportSchema = dist/* object */.Ikc({
    run: dist/* number */.aig(),
    number: dist/* number */.aig(),
    commit: dist/* string */.YjP(),
    ids: dist/* array */.YOg(dist/* string */.YjP()),
    at: dist/* optional */.lqM(dist/* string */.YjP()),
});
const HeaderSchema = dist/* object */.Ikc({
    schema: dist/* literal */.euz('replay-desk/v1'),
    ...identityFields,
    standing: StatusSchema,
    /** The commands of the overridden claims, which become the locked commands. */
    commands: CommandsSchema,
    /** The decisions before this one, so that a later run need not download each. */
    earlier: dist/* optional */.lqM(dist/* array */.YOg(DecisionSchema), []),
    /** This run's reports, after the earlier ones of the same pull requests. */
    reports: dist/* optional */.lqM(dist/* array */.YOg(ReportSchema), []),
    /** The matrix entry of each receipt. */
    legs: dist/* optional */.lqM(dist/* array */.YOg(dist/* string */.YjP()), []),
    /** Why the work was held when a lead overrode. */
    overrode: dist/* optional */.lqM(dist/* nullable */.mee(dist/* string */.YjP()), null),
    /** The tickets that this run found closed or merged without a receipt. They count towards a freeze. */
    unproven: dist/* optional */.lqM(dist/* array */.YOg(dist/* number */.aig())),
});
/** Creates a record without results for the workflow run `run`, and the issue or pull request `number`. */
function createEmptyRecord(run, trigger, number) {
    const lists = { issues: [], commands: [], earlier: [], reports: [], legs: [], unproven: [], receipts: [], events: [] };
    return { run, trigger, number, sha: null, fingerprint: '', status: 'note', overrode: null, ...lists };
}
/** Whether a record can decide the gate: it is a confirmed replay, one that needs no confirmation, or an override. */
const isDecision = ({ status }) => ['confirmed', 'waived', 'override'].includes(status);
/** Reduces `record` to what later runs need: its identity, the commands that it locks, and whether it held. */
function toDecision(record) {
    const { run, trigger, number, issues, sha, fingerprint, isIncident, status, receipts } = record;
    // A refused command never ran, and locking it would make it unfixable. A crashed job may have run its command.
    const executedCommands = receipts.flatMap(({ claim: { command, kind }, run: process, fault }) => command !== null && (process || fault?.kind === 'replay_failed') ? [{ command, kind }] : []);
    return {
        run,
        trigger,
        number,
        issues,
        sha,
        fingerprint,
        isIncident,
        status,
        commands: status === 'confirmed' ? executedCommands : record.commands,
        isHeld: hasHeldReceipt(record),
        stoppedHead: haveClaimsPassed(record) ? null : (receipts[0]?.pull_request?.head ?? null),
    };
}
/** Lists the artifact names under which a decision is stored. */
function listArtifactNames({ number, issues, stoppedHead }) {
    return [
        ...[number, ...issues].map(ARTIFACT_NAMES.gate),
        ...(stoppedHead === null ? [] : [ARTIFACT_NAMES.held(stoppedHead)]),
    ];
}
const HEADER_FILE = 'record.json';
const formatIndexedPath = (directory, index) => `${directory}/${String(index + 1).padStart(2, '0')}`;
/** Serializes a record. Each receipt's directory has the layout of a single replay, which `verify` accepts. */
function packRecord({ status, receipts, events, ...header }, logs = []) {
    const encodeJson = (value) => Buffer.from(`${JSON.stringify(value, null, 2)}\n`);
    const files = { [HEADER_FILE]: encodeJson({ schema: 'replay-desk/v1', ...header, standing: status }) };
    for (const [index, receipt] of receipts.entries()) {
        for (const [name, content] of Object.entries({ ...logs[index], 'receipt.json': encodeJson(receipt) })) {
            files[`${formatIndexedPath('receipts', index)}/${name}`] = content;
        }
    }
    for (const [index, event] of events.entries())
        files[`${formatIndexedPath('events', index)}.json`] = encodeJson(event);
    return files;
}
/** Parses a record. Returns null if the header, a receipt or an event is invalid. */
function unpackRecord(files) {
    const readTexts = (pattern) => Object.keys(files)
        .filter((name) => pattern.test(name))
        .toSorted()
        .map((name) => new TextDecoder().decode(files[name]));
    try {
        const { standing: status, ...header } = dist/* parse */.qgA(HeaderSchema, (0,json/* parseJson */.q)(readTexts(/^record\.json$/)[0] ?? ''));
        const receipts = readTexts(/^receipts\/\d+\/receipt\.json$/).map((text) => (0,parse/* parseReceipt */.Wy)(text).receipt);
        const events = readTexts(/^events\/\d+\.json$/).map((text) => validateDeskEvent((0,json/* parseJson */.q)(text)));
        const isValid = receipts.every((entry) => entry !== undefined) && events.every((entry) => entry !== null);
        const unproven = header.unproven ?? (status === 'reopened' ? [header.number] : []);
        return isValid ? { ...header, status, unproven, receipts, events } : null;
    }
    catch {
        return null;
    }
}
/** True if `receipt` cleared, or only its pending review items hold it. */
const hasPassed = (receipt) => receipt.verdict === 'cleared' || (0,model_review/* needsReview */.mF)(receipt);
/** Whether a receipt of the record is held for a reason other than pending review items. */
const hasHeldReceipt = ({ receipts }) => receipts.some((receipt) => receipt.verdict === 'held' && !hasPassed(receipt));
/** True if every claim passed, and at least one is a `pass` or `fix` claim at `sha`. Review items may be pending. */
function haveClaimsPassed({ receipts, sha }) {
    const hasPassClaim = receipts.some(({ claim }) => claim.kind !== 'repro' && claim.sha === sha);
    return hasPassClaim && receipts.every(hasPassed);
}
/** Whether every claim of `record` passed, and no review item still needs acceptance. */
const isCleared = (record) => haveClaimsPassed(record) && !record.receipts.some(model_review/* needsAcceptance */.Fe);
/** Whether `record` allows the merge: it is cleared, or a lead's override. */
const isGateOpen = (record) => record.status === 'override' || isCleared(record);

;// CONCATENATED MODULE: ./build/desk/alerts.js





const NEEDS_REVIEW = 'Needs review';
const NEEDS_A_LOOK = 'Cleared, needs a look';
const toAlerts = (receipt, findings) => findings.map((finding) => ({ message: finding.message, source: { finding, receipt } }));
/** A `fix` claim that was not run at its base violates no rule, so its message is supplied here. */
function listHoldAlerts(receipt) {
    const holds = receipt.findings.filter(({ level }) => level === 'hold');
    if (holds.length > 0)
        return toAlerts(receipt, holds);
    return [
        {
            message: receipt.run && receipt.claim.kind === 'fix' ? 'The fix was not run at its base.' : (0,headline/* formatReceiptReason */.ax)(receipt),
        },
    ];
}
/** Deduplicates alerts by message, and names the legs if an alert applies to only some. */
function collectAlerts({ receipts, legs }, selectAlerts) {
    const entries = receipts.flatMap((receipt, index) => selectAlerts(receipt).map((alert) => ({ alert, leg: legs[index] ?? '' })));
    return [...new Map(entries.map(({ alert }) => [alert.message, alert])).values()].map((alert) => {
        const affectedLegs = new Set(entries.flatMap((entry) => (entry.alert.message === alert.message && entry.leg ? [entry.leg] : [])));
        const isOnAllLegs = affectedLegs.size === 0 || affectedLegs.size === new Set(legs).size;
        return isOnAllLegs ? alert : { ...alert, message: `On ${(0,util_format/* formatList */.ki)([...affectedLegs])}: ${alert.message}` };
    });
}
/** Returns one alert for each distinct set of pending items. */
function listAcceptanceAlerts({ receipts }) {
    const getKey = (receipt) => (0,model_review/* listPendingItems */.gT)(receipt)
        .map(({ id }) => id)
        .join();
    const pending = receipts.filter((receipt) => hasPassed(receipt) && (0,model_review/* needsAcceptance */.Fe)(receipt));
    return [...new Map(pending.map((receipt) => [getKey(receipt), receipt])).values()].map((receipt) => ({
        message: (0,headline/* formatReceiptReason */.ax)(receipt),
        unaccepted: receipt,
    }));
}
const NO_PASS = {
    message: 'No claim says that anything passes at the head.',
    remedy: 'Add a `pass` or `fix` claim.',
};
/** Summarizes a replay. `failureCause` is `work` (code or claim), `run` (infrastructure), or null if it passed. */
function summarizeRecord(record, heldRunIds) {
    const acceptanceAlerts = listAcceptanceAlerts(record);
    const reviewAlerts = [
        ...acceptanceAlerts,
        ...collectAlerts(record, (receipt) => (0,model_review/* needsAcceptance */.Fe)(receipt) ? [] : toAlerts(receipt, (0,verdict/* listReviewFindings */.zA)(receipt))),
    ];
    const uncleared = record.receipts.filter((receipt) => !hasPassed(receipt));
    const isInfrastructureFailure = ({ verdict, fault, claim }) => verdict === 'inconclusive' && fault?.kind !== 'setup_failed' && !claim.bench;
    const worst = uncleared.find((receipt) => !isInfrastructureFailure(receipt)) ?? uncleared[0];
    if (worst) {
        const holds = collectAlerts(record, (receipt) => (hasPassed(receipt) ? [] : listHoldAlerts(receipt)));
        return {
            title: (0,headline/* formatVerdictTitle */.z8)(worst),
            alerts: [...holds, ...reviewAlerts],
            failureCause: isInfrastructureFailure(worst) ? 'run' : 'work',
        };
    }
    if (!haveClaimsPassed(record))
        return { title: 'Not enough', alerts: [NO_PASS], failureCause: 'work' };
    const heldBeforeAlert = {
        message: `This commit was held in ${(0,util_format/* pluralize */.td)(heldRunIds.length, 'other run')}, and cleared in this one.`,
        remedy: `Find out why: a test may be flaky, or the claim was made easier. See run ${heldRunIds.join(', ')}.`,
    };
    const alerts = [...reviewAlerts, ...(heldRunIds.length > 0 ? [heldBeforeAlert] : [])];
    const title = acceptanceAlerts.length > 0 ? NEEDS_REVIEW : alerts.length > 0 ? NEEDS_A_LOOK : 'Cleared';
    return { title, alerts, failureCause: null };
}

// EXTERNAL MODULE: ./build/model/trial.js
var trial = __webpack_require__(93654);
// EXTERNAL MODULE: ./build/github/runs.js
var runs = __webpack_require__(51018);
// EXTERNAL MODULE: ./node_modules/mdast-util-from-markdown/lib/index.js + 53 modules
var lib = __webpack_require__(83825);
;// CONCATENATED MODULE: ./build/desk/comment-command.js

const MAX_REASON_LENGTH = 500;
const ACCEPT_LINE = /^\s*\/replay\s+accept(\s|$)/i;
const COMMAND_LINE = /^\s*\/replay(\s|$)/i;
/**
 * Parses the first `/replay` that starts a line of `body` outside quotations, lists and code, or returns null. Any other
 * command precedes `/replay accept`, which takes effect without a run.
 */
function parseCommentCommand(body) {
    const lines = body.trim().split(/\r\n?|\n/);
    if (!lines.some((line) => COMMAND_LINE.test(line)))
        return null;
    const paragraphs = (0,lib/* fromMarkdown */.Y)(lines.join('\n')).children.flatMap(({ type, position }) => type === 'paragraph' && position ? [position] : []);
    const isPlainTextLine = (lineNumber) => lineNumber === 1 || paragraphs.some(({ start, end }) => start.line <= lineNumber && lineNumber <= end.line);
    const indexes = lines.flatMap((line, lineIndex) => COMMAND_LINE.test(line) && isPlainTextLine(lineIndex + 1) ? lineIndex : []);
    const index = indexes.find((lineIndex) => !ACCEPT_LINE.test(lines[lineIndex] ?? ''));
    if (index === undefined)
        return indexes.length > 0 ? { verb: 'accept' } : null;
    const [line = '', ...followingLines] = lines.slice(index);
    const [, first = '', ...rest] = line.trim().split(/\s+/);
    const normalizeSha = (word = '') => word.replace(/^`|`$/g, '').toLowerCase();
    const joinReason = (words) => [...words, ...followingLines].join(' ').trim().slice(0, MAX_REASON_LENGTH);
    switch (first.toLowerCase()) {
        case 'override':
            return { verb: 'override', sha: normalizeSha(rest[0]), reason: joinReason(rest.slice(1)) };
        case 'incident':
            return { verb: 'incident', reason: joinReason(rest) };
        case 'freeze':
            return { verb: 'freeze', reason: joinReason(rest) };
        case 'unfreeze':
            return { verb: 'unfreeze' };
        default:
            return /^[0-9a-f]*$/.test(normalizeSha(first)) ? { verb: 'replay', sha: normalizeSha(first) } : { verb: 'help' };
    }
}
const isFullSha = (sha) => /^([0-9a-f]{40}|[0-9a-f]{64})$/.test(sha);

// EXTERNAL MODULE: ./build/github/account.js
var account = __webpack_require__(4165);
// EXTERNAL MODULE: ./build/github/client.js
var client = __webpack_require__(44463);
;// CONCATENATED MODULE: ./build/desk/comment.js


// The desk edits one main comment. It posts separate messages for notifications and replies.
const MAIN_MARKER = '<!-- replay-receipt -->';
const formatMarker = (text) => `<!-- replay-receipt: ${text} -->`;
const SCOPE_MARKER = formatMarker('in scope');
const listDeskComments = ({ timeline }) => timeline.filter(({ type, actor }) => type === 'IssueComment' && actor?.login === account/* WORKFLOW_BOT */.CD);
/** Finds the one comment on `ticket` that the desk keeps up to date. */
const findMainComment = (ticket) => listDeskComments(ticket).find(({ body }) => body.startsWith(MAIN_MARKER));
/** The text above the first blank line, which contains markers and no user input. */
const getMarkerText = (comment) => comment?.body.split(/\r?\n\r?\n/, 1)[0] ?? '';
/** Whether a comment of the desk records that `ticket` once needed a receipt. */
const hasScopeMarker = (ticket) => listDeskComments(ticket).some((comment) => getMarkerText(comment).includes(SCOPE_MARKER));
/** Whether `postMessageOnce` has posted the message `key` on `ticket`. */
const hasMessage = (ticket, key) => listDeskComments(ticket).some(({ body }) => body.startsWith(formatMarker(key)));
/** Reads from the main comment's hidden markers which run decided, and which runs held the commit `sha`. */
function parseCommentState(ticket, sha) {
    const markers = getMarkerText(findMainComment(ticket));
    const [, heldSha, runs = ''] = /: held at (\w+) in ([\d ]+) -->/.exec(markers) ?? [];
    return {
        decidedRunId: Number(/: decided in (\d+) -->/.exec(markers)?.[1] ?? 0),
        heldRunIds: heldSha === sha ? runs.split(' ').map(Number) : [],
    };
}
/** An escaped character, a code span or block, or an `@` outside of those. */
const CODE_OR_AT = /\\.|(`+)(?!`)[^]*?(?<!`)\1(?!`)|@/g;
/** Disables `@` mentions, since claimed code can put arbitrary text into a receipt. */
const escapeMentions = (markdown) => markdown.replace(CODE_OR_AT, (match) => (match === '@' ? '@\u200b' : match));
/** Turns a 403 (a locked conversation) into a warning. Comments do not affect the verdict. */
async function warnIfForbidden({ warn }, { number }, request) {
    try {
        await request;
    }
    catch (error) {
        if (!(error instanceof client/* ApiError */.hD && error.status === 403))
            throw error;
        warn(`The comment on #${number} was not written. ${error.message}`);
    }
}
/** Creates or updates the desk's main comment, unless its body is unchanged. */
async function writeComment(desk, ticket, markdown, { decidedRunId, heldRunIds, sha, isInScope }) {
    const markers = [
        MAIN_MARKER,
        ...(isInScope ? [SCOPE_MARKER] : []),
        ...(decidedRunId > 0 ? [formatMarker(`decided in ${decidedRunId}`)] : []),
        ...(heldRunIds.length > 0 && sha !== null && /^\w+$/.test(sha)
            ? [formatMarker(`held at ${sha} in ${heldRunIds.join(' ')}`)]
            : []),
    ];
    const body = `${markers.join('\n')}\n\n${escapeMentions(markdown)}`.trimEnd();
    const existing = findMainComment(ticket);
    if (existing?.body.trimEnd() === body)
        return;
    const { tickets } = desk.github;
    const request = existing ? tickets.editComment(existing.id, body) : tickets.addComment(ticket.number, body);
    await warnIfForbidden(desk, ticket, request);
}
/** Posts a message, unless one with the same `key` exists. */
async function postMessageOnce(desk, ticket, { key, recipients, markdown, isInScope }) {
    if (hasMessage(ticket, key))
        return;
    const mentions = recipients.map((login) => `@${login} `).join('');
    const body = `${formatMarker(key)}\n${isInScope ? `${SCOPE_MARKER}\n` : ''}\n${mentions}${escapeMentions(markdown)}`;
    await warnIfForbidden(desk, ticket, desk.github.tickets.addComment(ticket.number, body));
}

// EXTERNAL MODULE: ./build/claim/suite.js
var suite = __webpack_require__(33891);
// EXTERNAL MODULE: ./build/model/test-comparison.js
var test_comparison = __webpack_require__(16032);
// EXTERNAL MODULE: ./build/receipt/mapping.js
var mapping = __webpack_require__(36293);
// EXTERNAL MODULE: ./build/receipt/schema.js + 1 modules
var schema = __webpack_require__(5532);
// EXTERNAL MODULE: ./build/replay/analyze-commit.js
var analyze_commit = __webpack_require__(2298);
// EXTERNAL MODULE: ./build/replay/resolve-base.js
var resolve_base = __webpack_require__(76994);
// EXTERNAL MODULE: ./build/rules/evaluate.js + 1 modules
var evaluate = __webpack_require__(3279);
;// CONCATENATED MODULE: ./build/desk/command-lock.js

/** The artifact names of the command locks, grouped by ticket so that an override unlocks only its own. */
function listLockNames({ number, pull }) {
    const pullNames = [ARTIFACT_NAMES.gate(number), ...(pull ? [ARTIFACT_NAMES.held(pull.head)] : [])];
    return [pullNames, ...(pull?.issues ?? []).map((issue) => [ARTIFACT_NAMES.gate(issue)])];
}
/** Lists the decisions on `ticket`, on the issues that it closes, and those that held its head. Oldest first. */
async function listRelatedDecisions(recordStore, ticket) {
    const decisions = [];
    for (const name of listLockNames(ticket).flat())
        decisions.push(...(await recordStore.listDecisions(name)));
    return [...new Map(decisions.map((entry) => [entry.run, entry])).values()].toSorted((a, b) => a.run - b.run);
}
/** Lists the commands that one ticket's `decisions` locked since the last override and that `claims` omit. */
function findDroppedCommands(decisions, claims) {
    const lastOverrideIndex = decisions.findLastIndex(({ status, isIncident }) => status === 'override' && !isIncident);
    const locked = decisions.slice(Math.max(0, lastOverrideIndex)).flatMap(({ commands }) => commands);
    // Changing a claim's kind to `repro` counts as dropping its command.
    const isKept = ({ command, kind }) => claims.some((claim) => claim.command === command && (claim.kind !== 'repro' || kind === 'repro'));
    return [...new Set(locked.flatMap((entry) => (isKept(entry) ? [] : [entry.command])))];
}
/** Applies `findDroppedCommands` to each lock of `ticket` separately. */
function findAllDroppedCommands(ticket, decisions, claims) {
    const selectDecisions = (names) => decisions.filter((entry) => listArtifactNames(entry).some((name) => names.includes(name)));
    return [...new Set(listLockNames(ticket).flatMap((names) => findDroppedCommands(selectDecisions(names), claims)))];
}

;// CONCATENATED MODULE: ./build/desk/plan.js




const NO_TASK = { record: null, contexts: [], evidenceKey: '', command: null, reply: null };
/** Creates a task that replays nothing, and only replies with `text`. */
const createReplyTask = (text) => ({ ...NO_TASK, reply: text });
/** Creates a task whose record identifies `target` and includes `fields`. */
function createTask({ run, policy }, target, fields, contexts) {
    const { ticket, claims, sha, trigger } = target;
    const identity = { issues: ticket.pull?.issues ?? [], sha, fingerprint: claims.fingerprint };
    const record = { ...createEmptyRecord(run.id, trigger, ticket.number), ...identity, ...fields };
    return { ...NO_TASK, record, contexts, evidenceKey: computeEvidenceKey(ticket, policy) };
}
/** Creates an unconfirmed context per claim. `owner`, if given, replaces each claim's owner. */
function createClaimContexts({ ticket: { number, pull }, claims, sha }, people, owner) {
    return claims.claims.map((claim) => ({
        claim: { ...claim, sha: pull || sha === '' ? claim.sha : sha, owner: owner ?? claim.owner },
        owner_confirmed: false,
        pull_request: pull && { number, head: pull.head, target: pull.target, target_branch: pull.targetBranch },
        people,
    }));
}
/** Plans a replay without an owner's confirmation. Returns `NO_TASK` if there are no claims. */
async function planUnconfirmedReplay(desk, target, status) {
    const { ticket, claims, sha } = target;
    if (claims.claims.length === 0)
        return NO_TASK;
    const hasOwner = claims.claims.some(({ owner }) => owner !== null);
    const people = hasOwner ? toPeople(await listContributors(desk, ticket, sha), null) : undefined;
    const earlier = status === 'waived' ? await listRelatedDecisions(desk.recordStore, ticket) : [];
    return createTask(desk, target, { status, earlier }, createClaimContexts(target, people));
}

;// CONCATENATED MODULE: ./build/desk/test-edits.js
var __addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
    if (value !== null && value !== void 0) {
        if (typeof value !== "object" && typeof value !== "function") throw new TypeError("Object expected.");
        var dispose, inner;
        if (async) {
            if (!Symbol.asyncDispose) throw new TypeError("Symbol.asyncDispose is not defined.");
            dispose = value[Symbol.asyncDispose];
        }
        if (dispose === void 0) {
            if (!Symbol.dispose) throw new TypeError("Symbol.dispose is not defined.");
            dispose = value[Symbol.dispose];
            if (async) inner = dispose;
        }
        if (typeof dispose !== "function") throw new TypeError("Object not disposable.");
        if (inner) dispose = function() { try { inner.call(this); } catch (e) { return Promise.reject(e); } };
        env.stack.push({ value: value, dispose: dispose, async: async });
    }
    else if (async) {
        env.stack.push({ async: true });
    }
    return value;
};
var __disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
    return function (env) {
        function fail(e) {
            env.error = env.hasError ? new SuppressedError(e, env.error, "An error was suppressed during disposal.") : e;
            env.hasError = true;
        }
        var r, s = 0;
        function next() {
            while (r = env.stack.pop()) {
                try {
                    if (!r.async && s === 1) return s = 0, env.stack.push(r), Promise.resolve().then(next);
                    if (r.dispose) {
                        var result = r.dispose.call(r.value);
                        if (r.async) return s |= 2, Promise.resolve(result).then(next, function(e) { fail(e); return next(); });
                    }
                    else s |= 1;
                }
                catch (e) {
                    fail(e);
                }
            }
            if (s === 1) return env.hasError ? Promise.reject(env.error) : Promise.resolve();
            if (env.hasError) throw env.error;
        }
        return next();
    };
})(typeof SuppressedError === "function" ? SuppressedError : function (error, suppressed, message) {
    var e = new Error(message);
    return e.name = "SuppressedError", e.error = error, e.suppressed = suppressed, e;
});



const analysisCache = new Map();
/** Applies `analyzeCommit` to the head `sha` of the pull request of `context`, once for each set of arguments. */
function analyzeHead(desk, context, sha, collectedPaths = []) {
    const { workingDirectory, policy } = desk;
    const request = { sha, command: context.claim.command ?? '', workingDirectory, testFiles: policy.test_files };
    const analyzeInSession = async () => {
        const env_1 = { stack: [], error: void 0, hasError: false };
        try {
            const session = __addDisposableResource(env_1, desk.openSession(), false);
            return await (0,analyze_commit/* analyzeCommit */.I)(session, context, request, collectedPaths);
        }
        catch (e_1) {
            env_1.error = e_1;
            env_1.hasError = true;
        }
        finally {
            __disposeResources(env_1);
        }
    };
    const key = JSON.stringify([context.pull_request, request, collectedPaths]);
    const analysis = analysisCache.get(key) ?? analyzeInSession();
    analysisCache.set(key, analysis);
    return analysis;
}
/**
 * True if the open pull request `ticket` edits or disables existing tests or has no known base, and the policy has a
 * command to replay and requires acceptance.
 */
async function needsTestReview(desk, ticket) {
    const { pull, isOpen } = ticket;
    if (!pull || !isOpen || desk.policy.acceptance === 'never')
        return false;
    const claims = resolveClaims(ticket, desk.policy);
    const [context] = createClaimContexts({ ticket, claims, sha: pull.head }, undefined);
    if (!context)
        return false;
    const result = await analyzeHead(desk, context, pull.head);
    if (result.status !== 'found')
        return result.status === 'unknown';
    const { tests, weakened } = result.analysis;
    return tests.edited.length + tests.other_edits.length + weakened.length > 0;
}

;// CONCATENATED MODULE: ./build/desk/evidence.js
var evidence_addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
    if (value !== null && value !== void 0) {
        if (typeof value !== "object" && typeof value !== "function") throw new TypeError("Object expected.");
        var dispose, inner;
        if (async) {
            if (!Symbol.asyncDispose) throw new TypeError("Symbol.asyncDispose is not defined.");
            dispose = value[Symbol.asyncDispose];
        }
        if (dispose === void 0) {
            if (!Symbol.dispose) throw new TypeError("Symbol.dispose is not defined.");
            dispose = value[Symbol.dispose];
            if (async) inner = dispose;
        }
        if (typeof dispose !== "function") throw new TypeError("Object not disposable.");
        if (inner) dispose = function() { try { inner.call(this); } catch (e) { return Promise.reject(e); } };
        env.stack.push({ value: value, dispose: dispose, async: async });
    }
    else if (async) {
        env.stack.push({ async: true });
    }
    return value;
};
var evidence_disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
    return function (env) {
        function fail(e) {
            env.error = env.hasError ? new SuppressedError(e, env.error, "An error was suppressed during disposal.") : e;
            env.hasError = true;
        }
        var r, s = 0;
        function next() {
            while (r = env.stack.pop()) {
                try {
                    if (!r.async && s === 1) return s = 0, env.stack.push(r), Promise.resolve().then(next);
                    if (r.dispose) {
                        var result = r.dispose.call(r.value);
                        if (r.async) return s |= 2, Promise.resolve(result).then(next, function(e) { fail(e); return next(); });
                    }
                    else s |= 1;
                }
                catch (e) {
                    fail(e);
                }
            }
            if (s === 1) return env.hasError ? Promise.reject(env.error) : Promise.resolve();
            if (env.hasError) throw env.error;
        }
        return next();
    };
})(typeof SuppressedError === "function" ? SuppressedError : function (error, suppressed, message) {
    var e = new Error(message);
    return e.name = "SuppressedError", e.error = error, e.suppressed = suppressed, e;
});














// A pull request controls the workflow that writes its evidence. So git supplies the edits that review items stand for.
const PROBE_RULES = ['change_untested', 'change_uncovered'];
/** Lists the edits in `result` that can change or disable an assertion, and that none of `items` shows. */
function listUnreportedEdits(result, items) {
    if (result.status !== 'found')
        return [];
    const { tests, weakened } = result.analysis;
    const edits = [...tests.edited, ...tests.other_edits.map((edit) => ({ ...edit, name: null }))].filter(({ loses = true }) => loses);
    const disabled = weakened.flatMap(({ path, line, diff }) => edits.some((edit) => edit.path === path) ? [] : [{ path, line, name: null, diff }]);
    const isReported = ({ path, line, diff = '' }) => items.some((item) => item.path === path && item.line === line && (item.diff ?? '') === diff);
    return [...edits, ...disabled].filter((edit) => !isReported(edit));
}
/** Evaluates the runs of `receipt` under `context`, the desk's policy, and the change that git has at `sha`. */
async function rebuildReceipt(desk, receipt, context, sha, isOnlyReplay) {
    const result = await analyzeHead(desk, context, sha, (0,analyze_commit/* listChangedTestPaths */.N)(receipt.change));
    const stored = { ...context, claim: receipt.claim, people: receipt.people, ...dist/* parse */.qgA(schema/* ObservationsSchema */.bv, receipt) };
    const facts = {
        ...(0,mapping/* fromStoredFacts */.zb)(stored, (0,mapping/* extractFacts */.B2)(receipt).shell),
        change: result.status === 'found' ? result.change : null,
        base_unknown: result.status === 'unknown' ? { reason: result.reason, is_expected: true } : undefined,
    };
    if (isOnlyReplay) {
        const comparison = { ...facts.comparison, unverified_edits: undefined };
        const items = (0,evaluate/* evaluateRules */.F)({ ...facts, comparison }, desk.policy).review?.items ?? [];
        facts.comparison = { ...comparison, unverified_edits: (0,test_comparison/* createTestList */.b$)(listUnreportedEdits(result, items)) };
    }
    return (0,create/* createReceipt */.f)(facts, desk.policy, receipt.environment, new Date(receipt.created_at));
}
/**
 * Loads the newest evidence for `target`, with review items whose ids and diffs come from git.
 * @param isOnlyReplay No confirmed replay follows, so an edit needs acceptance even if the evidence reports none.
 */
async function loadEvidence(desk, target, isOnlyReplay) {
    const { ticket, sha } = target;
    const contexts = (0,suite/* markUnclaimedSuite */.m)(createClaimContexts(target, undefined), desk.policy);
    const [firstContext] = contexts;
    const evidence = firstContext && (await desk.recordStore.findEvidence(computeEvidenceKey(ticket, desk.policy), sha));
    if (!evidence)
        return null;
    if (!ticket.pull || (!isOnlyReplay && listRecordItems(evidence).length === 0))
        return { ...evidence, sha };
    const receipts = [];
    for (const receipt of evidence.receipts) {
        const context = contexts.find(({ claim }) => claim.command === receipt.claim.command) ?? firstContext;
        receipts.push(await rebuildReceipt(desk, receipt, context, sha, isOnlyReplay));
    }
    return { ...evidence, sha, receipts };
}
/** Reads the evidence's probe results. Evidence can be forged, so they are not reused if they could hold a claim. */
async function findProbeResults(desk, target) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const { recordStore, policy } = desk;
        const { ticket, claims, sha } = target;
        const canHold = PROBE_RULES.some((rule) => policy.rules[rule] === 'hold');
        if (!policy.trials?.includes('probes') || canHold)
            return undefined;
        const evidence = await recordStore.findEvidence(computeEvidenceKey(ticket, policy), sha);
        if (!evidence || !haveClaimsPassed(evidence))
            return undefined;
        const findReceipt = ({ command, kind }) => evidence.receipts.find(({ claim }) => claim.command === command && claim.kind === kind);
        const receipts = claims.claims.map(findReceipt);
        const session = evidence_addDisposableResource(env_1, desk.openSession(), false);
        const [context = { pull_request: null }] = createClaimContexts(target, undefined);
        const lookup = await (0,resolve_base/* resolveBase */.g)(await session.openSource(), sha, context);
        if (lookup.status !== 'found')
            return undefined;
        // Another base changes other lines.
        return receipts.every((receipt) => receipt?.policy.trials?.includes('probes') && (0,resolve_base/* wasComparedWith */.N)(receipt, lookup))
            ? receipts.map((receipt) => receipt?.probes ? { probes: receipt.probes, line_coverage: receipt.line_coverage } : null)
            : undefined;
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        evidence_disposeResources(env_1);
    }
}

;// CONCATENATED MODULE: ./build/desk/freeze.js





const HOUR_MS = 3_600_000;
const FREEZE_LABEL = 'replay-freeze';
const FREEZE_MARKER = '<!-- replay-receipt: freeze -->';
const hasFreezeMarker = ({ labels, body }) => labels.some((label) => (typeof label === 'string' ? label : label.name) === FREEZE_LABEL) ||
    body.startsWith(FREEZE_MARKER);
/** True if the issue ever had the freeze label or marker, since any writer can remove both. */
function isFreezeIssue({ author, body, edits, timeline }) {
    const wasMarked = [body, ...edits.map(({ diff }) => diff)].some((text) => text.startsWith(FREEZE_MARKER));
    return author?.login === account/* WORKFLOW_BOT */.CD && (wasMarked || timeline.some(({ label }) => label?.name === FREEZE_LABEL));
}
const freezeCache = new WeakMap();
async function fetchOpenFreeze({ github, recordStore }) {
    const open = await github.tickets.listWorkflowIssues({ state: 'open' });
    const marked = open.findLast(hasFreezeMarker);
    if (marked || open.length === 0)
        return marked?.number ?? null;
    const freezeEvent = (await recordStore.findNewestRecord(ARTIFACT_NAMES.freezes))?.events.findLast(({ type }) => type === 'freeze');
    return open.find(({ number }) => String(number) === freezeEvent?.ticket)?.number ?? null;
}
/** Returns the number of the open freeze issue, or null. Cached per `desk`. */
function findOpenFreeze(desk) {
    const freeze = freezeCache.get(desk) ?? fetchOpenFreeze(desk);
    freezeCache.set(desk, freeze);
    return freeze;
}
/** Opens the freeze issue, unless one is open. Returns its number. */
async function beginFreeze(judgeRun, by, reason) {
    const { desk } = judgeRun;
    const open = await findOpenFreeze(desk);
    if (open !== null)
        return open;
    const { github, policy } = desk;
    const body = [
        FREEZE_MARKER,
        'Overrides are suspended. Only a cleared receipt merges or closes work in scope.',
        `**Reason:** ${(0,markdown_text/* formatProse */.v9)((0,util_format/* quoteText */.ol)(reason))}`,
        `**Owner:** ${(0,markdown_text/* formatProse */.v9)(by === null ? (0,identity/* formatLeads */.Xp)(policy) : (0,util_format/* quoteText */.ol)(by))}`,
        `**It lifts** when the next ${(0,util_format/* pluralize */.td)(policy.freeze_lift_tickets, 'ticket')} carry cleared receipts, or when a desk lead closes this issue or comments \`/replay unfreeze\`.`,
    ].join('\n\n');
    const number = await github.tickets.openIssue({ title: 'Replay desk: freeze', body, labels: [FREEZE_LABEL] });
    freezeCache.set(desk, Promise.resolve(number));
    judgeRun.recordEvent('freeze', by, reason, number);
    judgeRun.addArtifactNames(ARTIFACT_NAMES.freezes);
    return number;
}
/** Closes the freeze issue `number`, and records an `unfreeze` event with the login `by` and `reason`. */
async function endFreeze(judgeRun, number, by, reason) {
    await judgeRun.desk.github.tickets.setState(number, 'closed');
    freezeCache.set(judgeRun.desk, Promise.resolve(null));
    judgeRun.recordEvent('unfreeze', by, reason, number);
}
/** Starts a freeze once `freeze_after_closes` tickets bypassed the gate. During a freeze, resets the cleared count. */
async function countBypassedTickets(judgeRun) {
    const { desk, record } = judgeRun;
    const { github, recordStore, policy, now } = desk;
    if (record.unproven.length === 0)
        return;
    const open = await findOpenFreeze(desk);
    judgeRun.addArtifactNames(open === null ? ARTIFACT_NAMES.bypassed : ARTIFACT_NAMES.freezeProgress(open));
    if (open !== null || policy.freeze_after_closes === 0)
        return;
    const start = new Date(now().getTime() - policy.freeze_window_hours * HOUR_MS).toISOString();
    // Tickets from before the end of the last freeze do not count again.
    const lifted = (await github.tickets.listWorkflowIssues({ state: 'closed', since: start })).filter(hasFreezeMarker);
    const since = [start, ...lifted.map(({ closed_at }) => closed_at)].toSorted().at(-1);
    const tickets = new Set((await recordStore.listRecords(ARTIFACT_NAMES.bypassed, since)).flatMap(({ unproven }) => unproven));
    if (tickets.size < policy.freeze_after_closes)
        return;
    const list = [...tickets].map((number) => `#${number}`).join(', ');
    const hours = (0,util_format/* pluralize */.td)(policy.freeze_window_hours, 'hour');
    await beginFreeze(judgeRun, null, `${(0,util_format/* pluralize */.td)(tickets.size, 'ticket')} closed or merged without a receipt in ${hours}: ${list}.`);
}
/** Counts this run's ticket as cleared, and ends the freeze after `freeze_lift_tickets` consecutive ones. */
async function countClearedTicket(judgeRun) {
    const { desk } = judgeRun;
    const open = await findOpenFreeze(desk);
    if (open === null)
        return;
    judgeRun.addArtifactNames(ARTIFACT_NAMES.freezeProgress(open));
    const records = await desk.recordStore.listRecords(ARTIFACT_NAMES.freezeProgress(open));
    const streak = records.slice(records.findLastIndex(({ unproven }) => unproven.length > 0) + 1).filter(isCleared);
    const tickets = new Set(streak.map(({ number, issues }) => `#${issues[0] ?? number}`));
    if (tickets.size < desk.policy.freeze_lift_tickets)
        return;
    await endFreeze(judgeRun, open, null, `Cleared receipts for ${[...tickets].join(', ')}.`);
}

// EXTERNAL MODULE: ./build/desk/reviews.js
var reviews = __webpack_require__(74121);
;// CONCATENATED MODULE: ./build/desk/gate.js






const OUT_OF_SCOPE = {
    state: 'success',
    title: 'Not gated',
    alerts: [],
    message: 'No agent touched this, so it needs no receipt.',
    step: null,
    record: null,
};
const TEST_EDITS_ACCEPTED = 'The test edits are accepted.';
/** Returns `confirm_by` for a pull request. An issue or a merged pull request takes no approval, so it gets `['comment']`. */
const getConfirmationMethods = (policy, { pull }) => (pull && !pull.merge && policy.confirm_by ? policy.confirm_by : ['comment']);
/** Returns why `record` does not decide the current claims: null if it does, '' if no explanation is needed. */
function getUndecidedReason({ ticket, claims, policy, record, lostRunId, freeze }) {
    if (lostRunId !== null)
        return `The record of run ${lostRunId} has expired or was removed.`;
    if (!record)
        return '';
    const { status, sha, fingerprint, trigger } = record;
    if (record.isIncident && ticket.pull?.merge && sha !== claims.sha)
        return 'This was merged under an incident.';
    if (fingerprint !== claims.fingerprint && fingerprint !== claims.explainedFingerprint) {
        if (status === 'waived' || (status !== 'override' && !haveClaimsPassed(record)))
            return '';
        const decisionKind = status === 'override' ? 'override' : 'confirmation';
        return sha !== claims.sha && ticket.pull
            ? `The ${decisionKind} was of ${(0,util_format/* quoteText */.ol)((0,model_claim/* abbreviateSha */.Kx)(sha ?? ''))}, and the head has changed.`
            : `The claims, linked issues or target branch changed after the ${decisionKind}.`;
    }
    if (status === 'waived' && policy.second_person !== 'waived')
        return 'The policy no longer waives the second person.';
    if (status === 'override' && !record.isIncident && freeze !== null)
        return `The override is suspended by freeze #${freeze}.`;
    const isWithdrawn = trigger.startsWith('review-') && !(0,reviews/* listActiveApprovals */.pw)(ticket).map(reviews/* getReviewId */.Yg).includes(trigger);
    return isWithdrawn && haveClaimsPassed(record) ? 'The approval was dismissed or taken back.' : null;
}
function createPrompt(step, { ticket, claims, policy }) {
    const author = ticket.author ? (0,util_format/* quoteText */.ol)(ticket.author.login) : 'the author';
    const defaultOwner = policy.second_person === 'waived' ? 'someone with write access' : 'a second person with write access';
    const owners = (0,util_format/* formatList */.ki)([...new Set(claims.claims.flatMap(({ owner }) => owner ?? []))]) || defaultOwner;
    const action = getConfirmationMethods(policy, ticket).includes('review')
        ? 'approve'
        : 'comment `/replay` with the full SHA';
    const messages = {
        claim: `Waiting for ${author} to state a claim.`,
        mend: `Waiting for ${author}.`,
        'approve-runs': 'Waiting for a writer to press "Approve and run workflows".',
        confirm: `Waiting for ${owners} to ${action}.`,
        retry: `Waiting for ${owners} to replay it again.`,
        accept: `Waiting for ${policy.second_person === 'waived' ? 'a writer' : 'a second person'} to ${ticket.pull && policy.second_person !== 'waived' ? 'approve, or ' : ''}comment \`/replay accept\`.`,
        'lead-confirm': `Waiting for a desk lead to ${action}.`,
        override: 'Waiting for a desk lead: a bench check cannot be replayed.',
    };
    const isConfirmationStep = ['confirm', 'retry', 'lead-confirm', 'override'].includes(step);
    if (ticket.pull?.isDraft && isConfirmationStep)
        return { message: 'A draft. It is confirmed once it is ready for review.', step: null };
    return { message: messages[step], step };
}
const hasBenchClaim = ({ claims }) => claims.some(({ bench }) => bench);
/** Returns the gate that the newest record decides, or null if it does not apply to the current claims. */
function getDecidedGate(facts) {
    const { record, heldRunIds, claims, passedRunId } = facts;
    if (!record || getUndecidedReason(facts) !== null)
        return null;
    const openGate = { state: 'success', step: null, record };
    if (record.status === 'override') {
        const event = record.events.find(({ type }) => type === 'override');
        const [by, reason] = [(0,util_format/* quoteText */.ol)(event?.by ?? ''), (0,util_format/* quoteText */.ol)(event?.reason ?? '')];
        if (record.isIncident) {
            const alerts = record.overrode === null ? [] : [{ message: record.overrode }];
            return {
                ...openGate,
                title: 'Incident',
                alerts,
                message: `Opened by ${by} until a review after the merge. ${reason}.`,
            };
        }
        if (record.overrode === null)
            return { ...openGate, title: 'Overridden', alerts: [], message: `Overridden by ${by}, not replayed: ${reason}.` };
        return {
            ...openGate,
            title: 'Stopped, and overridden',
            alerts: [{ message: record.overrode }],
            message: `By ${by}: ${reason}.`,
        };
    }
    const { failureCause, ...outcome } = summarizeRecord(record, heldRunIds);
    if (failureCause && passedRunId !== null) {
        const reason = `The same commit passed in run ${passedRunId}, so a test may be flaky.`;
        return { state: 'failure', ...outcome, reason, ...createPrompt('retry', facts), record };
    }
    if (failureCause) {
        const step = hasBenchClaim(claims) ? 'override' : failureCause === 'run' ? 'confirm' : 'mend';
        return { state: 'failure', ...outcome, ...createPrompt(step, facts), record };
    }
    if (!isCleared(record))
        return { state: 'pending', ...outcome, ...createPrompt('accept', facts), record };
    const owner = (0,util_format/* quoteText */.ol)(record.receipts[0]?.claim.owner ?? '');
    const [fullMessage, shortMessage] = record.status === 'waived'
        ? ['Cleared, with the second person waived.', 'The second person is waived.']
        : [`Cleared, and confirmed by ${owner}.`, `Confirmed by ${owner}.`];
    return { ...openGate, ...outcome, message: outcome.alerts.length > 0 ? shortMessage : fullMessage };
}
/** Returns a pending gate that names the first blocker and who can resolve it. */
function getPendingGate(facts) {
    const { claims, evidence, holds, heldRunIds } = facts;
    const createGate = (title, alerts, prompt) => ({
        state: 'pending',
        title,
        alerts,
        ...prompt,
        record: evidence,
    });
    if (claims.problem !== null)
        return createGate('Unreadable claim', [{ message: claims.problem }], createPrompt('mend', facts));
    if (claims.claims.length === 0)
        return createGate('Waiting', [], createPrompt('claim', facts));
    if (hasBenchClaim(claims))
        return createGate('Waiting', [], createPrompt('override', facts));
    if (holds.length > 0)
        return createGate('Refused', [...new Map(holds.map((hold) => [hold.message, hold])).values()], createPrompt('mend', facts));
    const outcome = evidence?.receipts.length ? summarizeRecord(evidence, heldRunIds) : null;
    if (outcome?.failureCause === 'work')
        return createGate(outcome.title, outcome.alerts, createPrompt('mend', facts));
    if (facts.isAwaitingRunApproval)
        return createGate('Waiting', [], createPrompt('approve-runs', facts));
    const reason = getUndecidedReason(facts) ?? '';
    if (facts.isReplayAutomatic && reason === '')
        return createGate('Waiting', [], { message: 'Waiting for the replay.', step: null });
    const alerts = outcome?.alerts ?? [];
    const prompt = createPrompt(facts.needsLead ? 'lead-confirm' : 'confirm', facts);
    return { ...createGate(outcome && alerts.length > 0 ? outcome.title : 'Waiting', alerts, prompt), reason };
}
/** Returns the gate of a pull request that is out of scope but edits existing tests. It needs no confirmation. */
function getTestReviewGate(facts, evidence, isAwaitingRunApproval) {
    const pendingGate = { state: 'pending', record: evidence };
    if (!evidence?.receipts.length) {
        const prompt = isAwaitingRunApproval
            ? createPrompt('approve-runs', facts)
            : {
                message: 'Waiting for a replay of the edited tests. If none is running, re-run the evidence workflow.',
                step: null,
            };
        return { ...pendingGate, title: 'Waiting', alerts: [], ...prompt };
    }
    const { failureCause, ...outcome } = summarizeRecord(evidence, []);
    if (failureCause)
        return { ...pendingGate, ...outcome, ...createPrompt('mend', facts) };
    if (evidence.receipts.flatMap(model_review/* listPendingItems */.gT).length > 0)
        return { ...pendingGate, ...outcome, ...createPrompt('accept', facts) };
    if (!evidence.receipts.some(({ review }) => review?.items.length))
        return OUT_OF_SCOPE;
    return { state: 'success', ...outcome, message: TEST_EDITS_ACCEPTED, step: null, record: evidence };
}

;// CONCATENATED MODULE: ./build/desk/recipients.js



const MAX_NOTIFIED = 3;
const LOGIN = /^[a-z\d][\w-]{0,38}$/i;
/** A description can name any login, so only writers are mentioned. */
async function filterWriters({ github, policy }, logins) {
    const writers = [];
    const people = logins.filter((login) => LOGIN.test(login) && (0,identity/* isPerson */.KA)({ id: null, login }, policy));
    for (const login of [...new Set(people)].slice(0, MAX_NOTIFIED))
        if (await github.repository.canWrite(login))
            writers.push(login);
    return writers;
}
const excludeContributors = (logins, contributors) => logins.filter((login) => !contributors.some((contributor) => (0,model_people/* isSameAccount */.se)(contributor, { id: null, login })));
/** Lists the claims' owners, else the leads, else the reviewers. Omits `contributors` and those without write access. */
async function findSecondPeople(desk, { timeline }, { claims }, contributors) {
    const owners = claims.flatMap(({ owner }) => owner ?? []);
    const reviewers = timeline.flatMap(({ type, actor }) => (type === 'PullRequestReview' && actor ? actor.login : []));
    for (const logins of owners.length > 0 ? [owners] : [desk.policy.leads, reviewers]) {
        const writers = await filterWriters(desk, excludeContributors(logins, contributors));
        if (writers.length > 0)
            return writers;
    }
    return [];
}
/** Lists known writers who can confirm `claims`. */
async function listSecondPeople(desk, ticket, claims) {
    return findSecondPeople(desk, ticket, claims, (await listContributors(desk, ticket, claims.sha ?? '')).contributors);
}
/** Lists who can perform `step`. Falls back to the author or the requesters, with `canAct` false. */
async function findRecipients(desk, ticket, claims, step) {
    const { policy } = desk;
    const { author } = ticket;
    const { contributors } = await listContributors(desk, ticket, claims.sha ?? '');
    const requesters = contributors.flatMap(({ role, login }) => (role === 'requester' ? [login] : []));
    const owners = claims.claims.flatMap(({ owner }) => owner ?? []);
    const listOriginators = async () => author && (0,identity/* isPerson */.KA)(author, policy) ? [author.login] : filterWriters(desk, requesters);
    const listLeads = () => filterWriters(desk, excludeContributors(policy.leads, contributors));
    const listConfirmers = async () => {
        const isWaived = policy.second_person === 'waived';
        const writers = await findSecondPeople(desk, ticket, claims, isWaived ? [] : contributors);
        return writers.length === 0 && isWaived ? filterWriters(desk, await listOriginators()) : writers;
    };
    const listAccepters = async () => {
        const writers = await listConfirmers();
        const authors = contributors.filter(({ role }) => role !== 'requester');
        return writers.length > 0 ? writers : filterWriters(desk, excludeContributors(requesters, authors));
    };
    const recipientsByStep = {
        claim: listOriginators,
        mend: listOriginators,
        'approve-runs': () => filterWriters(desk, [...requesters, ...owners, ...policy.leads]),
        confirm: listConfirmers,
        retry: listConfirmers,
        accept: listAccepters,
        'lead-confirm': listLeads,
        override: listLeads,
    };
    const recipients = await recipientsByStep[step]();
    return recipients.length > 0 ? { recipients, canAct: true } : { recipients: await listOriginators(), canAct: false };
}

;// CONCATENATED MODULE: ./build/desk/incident.js













// An incident is an override of a lead's own work. The merge commit is replayed, and a second person confirms it.
const DAY_MS = 24 * 3_600_000;
const CONFIRMATION_DAYS = 3;
/** A sweep checks the incidents that were declared within this period. */
const LOOK_BACK_MS = 30 * DAY_MS;
const FOLLOW_UP_KEY = 'incident';
/** The command names no commit, so the head must be older than it, or the lead's own push. */
async function isHeadKnownToLead(desk, { ticket, sha }, { by, at }) {
    const updates = await listHeadUpdates(desk, ticket);
    if (updates.findLast((update) => Date.parse(update.at) <= Date.parse(at ?? ''))?.commit === sha)
        return true;
    const pushes = ticket.pull?.isFromFork === false ? await desk.github.repository.listPushes(ticket.pull.branch) : [];
    return pushes.some(({ after, actor }) => after === sha && actor && (0,model_people/* isSameAccount */.se)(actor, by));
}
/** Plans the `/replay incident` of a lead. Refuses it unless the lead contributed to the pull request of `target`. */
async function planIncident(desk, target, command) {
    const { ticket, sha } = target;
    const { by } = command;
    if (!ticket.pull || !ticket.isOpen)
        return createReplyTask('Declare an incident on the open pull request of its fix.');
    const { contributors } = await listContributorsWithPushers(desk, ticket, sha);
    const isContributor = contributors.some((contributor) => !contributor.isSuggestion && (0,model_people/* isSameAccount */.se)(contributor, by)) ||
        target.claims.claims.some(({ claimant }) => (0,model_people/* isSameLogin */.Av)(claimant ?? '', by.login));
    if (!isContributor)
        return createReplyTask(`An incident is for a lead's own work. Confirm this one, or comment ${(0,util_format/* quoteText */.ol)(`/replay override ${sha} REASON`)}.`);
    if (!(await isHeadKnownToLead(desk, target, command)))
        return createReplyTask(`The head ${(0,util_format/* quoteText */.ol)((0,model_claim/* abbreviateSha */.Kx)(sha))} may be newer than your comment. Review it, then repeat the command.`);
    const earlier = await listRelatedDecisions(desk.recordStore, ticket);
    return createTask(desk, target, { status: 'override', isIncident: true, earlier }, []);
}
/** Lists the decisions on `ticket` from the incident under which it was merged. Empty if there was none. */
async function listDecisionsSinceIncident({ recordStore }, { number, pull }) {
    if (!pull?.merge)
        return [];
    const { head } = pull.merge;
    const decisions = (await recordStore.listDecisions(ARTIFACT_NAMES.gate(number))).filter((decision) => decision.number === number);
    const index = decisions.findLastIndex(({ sha }) => sha === head);
    return decisions[index]?.isIncident ? decisions.slice(index) : [];
}
/** Whether the pull request `ticket` was merged at a head whose last decision is a `/replay incident`. */
const wasMergedUnderIncident = async (desk, ticket) => (await listDecisionsSinceIncident(desk, ticket)).length > 0;
/** True if `ticket` was merged under an incident, and no later decision exists. */
async function isUnconfirmedIncident(desk, ticket) {
    return (await listDecisionsSinceIncident(desk, ticket)).length === 1;
}
/**
 * If `ticket` was merged under an incident, returns it with the merge commit as its `head`, and the target branch's
 * previous head as its `target`. Otherwise returns `ticket`.
 */
async function resolveShippedTicket(desk, ticket) {
    const { pull } = ticket;
    const head = pull?.merge?.commit;
    if (!pull || !head || !(await wasMergedUnderIncident(desk, ticket)))
        return ticket;
    // The first parent is not that head after a rebase merge. `pull.target` can lag, which only widens the diff.
    const push = (await desk.github.repository.listPushes(pull.targetBranch)).find(({ after }) => after === head);
    return { ...ticket, pull: { ...pull, head, target: push?.before ?? pull.target } };
}
/** Lists the unconfirmed incidents: those whose final head is `sha` or, in a sweep (null), all recent ones. */
async function listUnconfirmedIncidents(desk, sha) {
    const { ticketReader } = desk.github;
    const isMergedHead = async () => (await ticketReader.listClosedPulls()).some(({ headRefOid, mergedAt }) => headRefOid === sha && mergedAt !== null);
    if (sha !== null && !(await isMergedHead()))
        return [];
    const since = new Date(desk.now().getTime() - LOOK_BACK_MS).toISOString();
    const records = await desk.recordStore.listRecords(ARTIFACT_NAMES.incidents, since);
    const numbers = records.flatMap((record) => (sha === null || record.sha === sha ? record.number : []));
    const tickets = [];
    for (const ticket of await ticketReader.readAll([...new Set(numbers)]))
        if (await isUnconfirmedIncident(desk, ticket))
            tickets.push(ticket);
    return tickets;
}
/** Plans the replay of one merged incident that has had none. `sha` is as in `listUnconfirmedIncidents`. */
async function planIncidentFollowUp(desk, sha) {
    const merged = (await listUnconfirmedIncidents(desk, sha)).find((entry) => !hasMessage(entry, FOLLOW_UP_KEY));
    const ticket = merged && (await resolveShippedTicket(desk, merged));
    if (!ticket?.pull)
        return null;
    const claims = resolveClaims(ticket, desk.policy);
    const target = { ticket, claims, sha: ticket.pull.head, trigger: `run-${desk.run.id}` };
    const status = desk.policy.second_person === 'waived' ? 'waived' : 'evidence';
    return { ...NO_TASK, ...(await planUnconfirmedReplay(desk, target, status)), incident: ticket.number };
}
/** Posts this run's result on the merged pull request `number`, and asks a second person to confirm it. */
async function requestIncidentConfirmation({ desk, record }, number) {
    const ticket = await desk.github.ticketReader.read(number);
    const sha = ticket.pull?.merge?.commit ?? ticket.pull?.head ?? '';
    const results = record.receipts.map((receipt) => `${(0,headline/* formatVerdictTitle */.z8)(receipt)}: ${(0,headline/* formatReceiptReason */.ax)(receipt)}`);
    const outcome = results.length > 0
        ? `The commit that shipped, ${(0,util_format/* quoteText */.ol)((0,model_claim/* abbreviateSha */.Kx)(sha))}, was replayed in run ${desk.run.id}. ${results.join(' ')}`
        : 'It has no claim to replay: add one to the description.';
    const isWaived = record.status === 'waived';
    const request = `Unless it is confirmed within ${CONFIRMATION_DAYS} days of the merge, it counts toward a freeze. A writer who did not contribute to it reads the change, then comments:`;
    await postMessageOnce(desk, ticket, {
        key: FOLLOW_UP_KEY,
        recipients: isWaived ? [] : await listSecondPeople(desk, ticket, resolveClaims(ticket, desk.policy)),
        markdown: [
            (0,markdown_text/* formatProse */.v9)(`This was merged under an incident. ${outcome}`),
            ...(isWaived ? [] : [request, (0,markdown_text/* formatCodeBlock */.mU)(`/replay ${sha}`)]),
        ].join('\n\n'),
    });
}
/** Records, once, each incident that is still unconfirmed `CONFIRMATION_DAYS` after its merge as a bypass. */
async function recordOverdueIncidents(judgeRun) {
    const { desk, record } = judgeRun;
    for (const ticket of await listUnconfirmedIncidents(desk, null)) {
        const { number, pull } = ticket;
        if (!pull?.merge || desk.now().getTime() - Date.parse(pull.merge.at) < CONFIRMATION_DAYS * DAY_MS)
            continue;
        if (await desk.recordStore.findNewestRecord(ARTIFACT_NAMES.merged(number)))
            continue;
        const reason = `The incident #${number} was not confirmed within ${CONFIRMATION_DAYS} days of its merge.`;
        judgeRun.recordEvent('merged', pull.merge.by?.login ?? null, reason, number, pull.head);
        judgeRun.addArtifactNames(ARTIFACT_NAMES.merged(number));
        record.unproven.push(pull.issues[0] ?? number);
        const markdown = (0,markdown_text/* formatProse */.v9)(`${reason} That is recorded, and counts toward a freeze.`);
        await postMessageOnce(desk, ticket, { key: 'merged', recipients: [], markdown });
    }
}

;// CONCATENATED MODULE: ./build/desk/scope.js




/** True if an account, label, branch, commit or claim indicates agent work. Removed labels and claims still count. */
function hasAgentActivity(ticket, policy) {
    const { author, timeline, edits, pull } = ticket;
    const labels = [...ticket.labels, ...timeline.flatMap(({ label }) => label?.name ?? [])].map((label) => label.toLowerCase());
    const pushers = timeline.flatMap(({ type, actor }) => type === 'HeadRefForcePushedEvent' || type === 'ClosedEvent' ? [actor] : []);
    const accounts = [author, ...pushers, ...timeline.map(({ assignee }) => assignee)];
    return (accounts.some((account) => account && (0,identity/* isAgent */.yh)(account, policy)) ||
        policy.agent_labels.some((label) => labels.includes(label.toLowerCase())) ||
        [...identity/* AGENT_BRANCHES */.tr, ...policy.agent_branches].some((prefix) => pull?.branch.startsWith(prefix)) ||
        (pull?.commits ?? []).flatMap(identity/* listCommitAuthors */.O4).some((commitAuthor) => (0,identity/* isByAgent */.Ni)(commitAuthor, policy)) ||
        [ticket.body, ...edits.map(({ diff }) => diff)].some((body) => resolveClaims({ ...ticket, body }, policy).explicit));
}
const hasScopeIndicator = (ticket, policy) => hasAgentActivity(ticket, policy) || hasScopeMarker(ticket);
/** Lists earlier pull requests, closed unmerged, whose commits or branch this one reuses. */
async function listPredecessors({ github }, { number, author, pull }) {
    if (!pull)
        return [];
    const earlier = (await github.ticketReader.listClosedPulls()).filter((other) => {
        const isSameAuthor = other.author?.id === author?.id;
        const isSameSource = other.headRepository === pull.headRepositoryId;
        // Anyone can open a pull request at another's commit, and that must not put the commit in scope.
        const isTrustedSource = isSameAuthor || isSameSource || other.headRepository === github.repository.id;
        const isReused = pull.commits.some(({ oid }) => oid === other.headRefOid) ||
            (isSameAuthor && isSameSource && other.headRefName === pull.branch);
        return other.number < number && other.mergedAt === null && isTrustedSource && isReused;
    });
    return github.ticketReader.readAll(earlier.map((other) => other.number));
}
/** Checks artifacts, which survive a force-push and the deletion of the desk's comment. */
async function hasScopeArtifact({ github }, { number, pull }) {
    const names = [ARTIFACT_NAMES.scope(number), ...(pull ? [ARTIFACT_NAMES.held(pull.head)] : [])];
    const artifacts = (await Promise.all(names.map((name) => github.runs.listArtifactsByName(name)))).flat();
    return artifacts.some(({ workflow_run: run }) => run.head_repository_id === github.repository.id);
}
/** True if `ticket` needs a receipt: by `scope: all`, or because it or a predecessor ever showed agent work. */
async function isInScope(desk, ticket) {
    const { policy } = desk;
    return (policy.scope === 'all' ||
        hasScopeIndicator(ticket, policy) ||
        (await listPredecessors(desk, ticket)).some((earlier) => hasScopeIndicator(earlier, policy)) ||
        hasScopeArtifact(desk, ticket));
}

// EXTERNAL MODULE: ./build/rules/validate-claim.js
var validate_claim = __webpack_require__(51921);
;// CONCATENATED MODULE: ./build/desk/validate-claims.js


const OWNER_RULES = ['self_replay', 'owner_not_human', 'owner_not_independent'];
/** True if a rule about the owner's eligibility reports a finding at `level`. */
function hasOwnerFinding(claimContext, policy, level) {
    const { findings } = (0,evaluate/* evaluateRules */.F)((0,validate_claim/* createInitialFacts */.C)(claimContext), policy);
    return findings.some((finding) => finding.level === level && OWNER_RULES.includes(finding.rule));
}
/** Lists the holds that validation finds without running the claim. */
function listValidationHolds(claimContext, policy) {
    return (0,evaluate/* evaluateRules */.F)((0,validate_claim/* createInitialFacts */.C)(claimContext), policy).findings.filter(({ level }) => level === 'hold');
}

;// CONCATENATED MODULE: ./build/desk/assess.js


















/** Whether the pull request's branch is in this repository, or the author has write access. */
async function isByWriter({ github }, { pull, author }) {
    return pull?.isFromFork === false || (author !== null && github.repository.canWrite(author.login));
}
/** True when `second_person` is `waived` and a writer opened the pull request: it is replayed without confirmation. */
async function shouldReplayAutomatically(desk, ticket) {
    return desk.policy.second_person === 'waived' && ticket.pull !== null && isByWriter(desk, ticket);
}
/** True if a run of this pull request waits for approval. Ignores other pull requests with the same head. */
async function isAwaitingRunApproval({ github }, { pull }) {
    if (!pull)
        return false;
    return (await github.runs.listLatest({ event: 'pull_request', head_sha: pull.head })).some((run) => run.conclusion === runs/* AWAITS_APPROVAL */.U &&
        run.head_branch === pull.branch &&
        run.head_repository?.id === pull.headRepositoryId);
}
/** A newer run in progress may not have stored its record yet. False for a nonexistent `id` (a forged comment). */
async function hasEnded({ github, run }, id) {
    return id <= run.id || (await github.runs.getRun(id))?.status === 'completed';
}
/** Loads the newest evidence for the current claims of `ticket`, with the current acceptances. */
async function loadReviewedEvidence(desk, { ticket, claims }, isOnlyReplay) {
    return applyAcceptances(desk, ticket, await loadEvidence(desk, { ticket, claims, sha: claims.sha ?? '' }, isOnlyReplay));
}
/** If a command failed in `record`, finds an earlier decision or evidence in which the same claims passed. */
async function findPassedRun({ recordStore, policy }, ticket, record, decisions) {
    const hasFailedCommand = record.receipts.some(({ run, claim, verdict }) => verdict === 'held' && claim.kind !== 'repro' && run && !(0,trial/* isSuccessfulExit */.$k)(run));
    if (!hasFailedCommand || !ticket.pull || record.sha !== ticket.pull.head)
        return null;
    const decision = decisions.findLast(({ fingerprint, status, stoppedHead }) => fingerprint === record.fingerprint && status !== 'override' && stoppedHead === null);
    if (decision)
        return decision.run;
    const evidence = await recordStore.findEvidence(computeEvidenceKey(ticket, policy), record.sha);
    return evidence && haveClaimsPassed(evidence) ? evidence.run : null;
}
/** Loads the newest trusted decision, the open freeze and the held runs for `claims`. */
async function loadGateFacts(desk, ticket, claims) {
    const { recordStore, policy } = desk;
    const commentState = parseCommentState(ticket, claims.sha);
    const decisions = await recordStore.listDecisions(ARTIFACT_NAMES.gate(ticket.number));
    const newest = decisions.findLast(({ number }) => number === ticket.number);
    const record = newest ? await recordStore.findRecord(newest) : null;
    const lastRunId = Math.max(newest?.run ?? 0, commentState.decidedRunId);
    const lostRun = lastRunId > (record?.run ?? 0) && (await hasEnded(desk, lastRunId)) ? lastRunId : null;
    // `record.earlier` omits replays that ran concurrently with `record`.
    const held = [...(record?.earlier ?? []), ...decisions].flatMap((decision) => decision.isHeld && decision.sha === claims.sha ? [decision.run] : []);
    const freeze = record?.status === 'override' ? await findOpenFreeze(desk) : null;
    return {
        ticket,
        claims,
        policy,
        record: record?.sha === claims.sha ? await applyAcceptances(desk, ticket, record) : record,
        passedRunId: record && (await findPassedRun(desk, ticket, record, decisions)),
        lostRunId: lostRun,
        freeze,
        heldRunIds: [...new Set([...commentState.heldRunIds, ...held])],
    };
}
/** Returns the gate that the newest trusted record decides for `claims`, or null if none applies to them. */
const loadDecidedGate = async (desk, ticket, claims) => getDecidedGate(await loadGateFacts(desk, ticket, claims));
async function loadPendingGate(desk, facts) {
    const { recordStore, policy } = desk;
    const { ticket, claims } = facts;
    const sha = claims.sha ?? '';
    const hasClaims = claims.claims.length > 0;
    const evidence = await loadReviewedEvidence(desk, facts, false);
    const people = hasClaims && isFullSha(sha) ? toPeople(await listContributors(desk, ticket, sha), null) : undefined;
    const dropped = findDroppedCommands(await recordStore.listDecisions(ARTIFACT_NAMES.gate(ticket.number)), claims.claims);
    const holds = createClaimContexts({ ticket, claims, sha }, people).flatMap((context) => listValidationHolds({ ...context, dropped_commands: dropped }, policy));
    const isReviewBlocked = getConfirmationMethods(policy, ticket).includes('review') && (await (0,reviews/* isReviewRunBlocked */._$)(desk, ticket));
    return getPendingGate({
        ...facts,
        evidence,
        holds,
        needsLead: policy.second_person !== 'waived' && Boolean(people?.unknown),
        isAwaitingRunApproval: isReviewBlocked || (hasClaims && !evidence && (await isAwaitingRunApproval(desk, ticket))),
        // A re-run never starts an automatic replay.
        isReplayAutomatic: !desk.run.isRerun && (await shouldReplayAutomatically(desk, ticket)),
    });
}
async function loadTestReviewGate(desk, facts) {
    const evidence = await loadReviewedEvidence(desk, facts, true);
    return getTestReviewGate(facts, evidence, !evidence && (await isAwaitingRunApproval(desk, facts.ticket)));
}
/** Computes the gate of an issue or pull request from its current state and the trusted records. */
async function assessTicket(desk, original) {
    const ticket = await resolveShippedTicket(desk, original);
    const claims = resolveClaims(ticket, desk.policy);
    const assessment = { ticket, claims, isInScope: ticket !== original || (await isInScope(desk, ticket)) };
    if (!assessment.isInScope && !(await needsTestReview(desk, ticket)))
        return { ...assessment, gate: OUT_OF_SCOPE, commentState: { decidedRunId: 0, heldRunIds: [] } };
    const facts = await loadGateFacts(desk, ticket, claims);
    const gate = getDecidedGate(facts) ?? (await (assessment.isInScope ? loadPendingGate : loadTestReviewGate)(desk, facts));
    const heldEvidenceRuns = gate.record && hasHeldReceipt(gate.record) ? [gate.record.run] : [];
    const commentState = {
        decidedRunId: facts.lostRunId ?? facts.record?.run ?? 0,
        heldRunIds: [...new Set([...facts.heldRunIds, ...heldEvidenceRuns])],
    };
    return { ...assessment, gate, commentState };
}
/** Assesses every open pull request whose head is `sha`. They share one commit status. */
async function assessCommit(desk, sha) {
    const assessments = [];
    for (const ticket of await desk.github.ticketReader.listOpenPullsByHead(sha))
        assessments.push(await assessTicket(desk, ticket));
    return assessments;
}

;// CONCATENATED MODULE: ./build/desk/check-merge.js











/**
 * Returns the record that authorized a merge, 'not gated' if none was needed, or null if the merge bypassed the gate.
 * A success status on the head excuses later changes to the policy, freeze or description, but not a missing record.
 */
async function getMergeAuthorization(desk, ticket, pull) {
    if (!(await isInScope(desk, ticket)))
        return 'not gated';
    const status = await desk.github.repository.getStatus(pull.head);
    if ([OUT_OF_SCOPE.message, TEST_EDITS_ACCEPTED].includes(status?.description ?? ''))
        return 'not gated';
    const facts = await loadGateFacts(desk, ticket, resolveClaims(ticket, desk.policy));
    // A replay that failed after the merge does not invalidate it, nor does that of an incident's merge commit.
    const hasFailedAfterMerge = status?.state === 'success' && facts.record !== null && !isGateOpen(facts.record);
    const isOfMergeCommit = facts.record?.sha !== pull.head && facts.record?.sha === pull.merge?.commit;
    const record = hasFailedAfterMerge || isOfMergeCommit
        ? await applyAcceptances(desk, ticket, await desk.recordStore.findNewestRecord(ARTIFACT_NAMES.gate(ticket.number), pull.merge?.at))
        : facts.record;
    if (record?.sha !== pull.head || !isGateOpen(record) || facts.lostRunId !== null)
        return null;
    // Issues linked after the confirmation are checked when they close.
    const claims = resolveClaims({ ...ticket, pull: { ...pull, issues: record.issues } }, desk.policy);
    return status?.state === 'success' || getUndecidedReason({ ...facts, record, claims }) === null ? record : null;
}
/** Formats the sentence that says that a merged pull request has no valid receipt for its head. */
const formatMissingReceipt = ({ number }, { head }) => `#${number} has no cleared, confirmed receipt for its final head ${(0,util_format/* quoteText */.ol)((0,model_claim/* abbreviateSha */.Kx)(head))}.`;
/** Records, once, that pull request `number` was merged into the default branch without passing the gate. */
async function checkMerge(judgeRun, number) {
    const { desk, record } = judgeRun;
    const ticket = await desk.github.ticketReader.read(number);
    const { pull } = ticket;
    if (!pull?.merge || pull.targetBranch !== desk.github.repository.defaultBranch)
        return;
    if ((await getMergeAuthorization(desk, ticket, pull)) ||
        (await desk.recordStore.findNewestRecord(ARTIFACT_NAMES.merged(number))))
        return;
    const { by } = pull.merge;
    const reason = formatMissingReceipt(ticket, pull);
    judgeRun.recordEvent('merged', by?.login ?? null, reason, number, pull.head);
    judgeRun.addArtifactNames(ARTIFACT_NAMES.merged(number));
    // Uses the issue's number, so that the merge and the resulting close count as one ticket.
    record.unproven.push(pull.issues[0] ?? number);
    await postMessageOnce(desk, ticket, {
        key: 'merged',
        recipients: by && (0,identity/* isPerson */.KA)(by, desk.policy) ? [by.login] : [],
        markdown: (0,markdown_text/* formatProse */.v9)(`This was merged without a receipt, and that is recorded. ${reason} To stop such merges, require the status \`replay-receipt\` in a ruleset.`),
    });
}

// EXTERNAL MODULE: ./build/util/short-digest.js
var short_digest = __webpack_require__(43984);
;// CONCATENATED MODULE: ./build/desk/status.js

const MAX_DESCRIPTION_LENGTH = 140;
/**
 * True if a newer run wrote `current`. For the same claims, an older run may still replace a pending status with its
 * decision, or correct the success of a completed run.
 */
async function shouldYield({ github, run }, current, desired) {
    const [, writerRunId, fingerprint] = /\/runs\/(\d+)#(\w*)$/.exec(current.target_url) ?? [];
    const isSameClaims = fingerprint === desired.fingerprint;
    const isAwaited = isSameClaims && current.state === 'pending' && desired.state !== 'pending';
    // Any writer can set a status, and one with a nonexistent future run id would never be replaced.
    const newerRun = Number(writerRunId) > run.id && !isAwaited ? await github.runs.getRun(Number(writerRunId)) : null;
    return newerRun !== null && !(isSameClaims && current.state === 'success' && newerRun.status === 'completed');
}
/** Sets the status of `sha`. Returns `same` if it is unchanged, and `yielded` if a newer run takes precedence. */
async function writeStatus(desk, sha, desired) {
    const { github, run } = desk;
    // The API rejects characters beyond three bytes in a description.
    const description = (0,util_format/* truncate */.xv)(desired.description.replace(/`|\p{Cc}|[^\0-\uffff]/gu, ''), MAX_DESCRIPTION_LENGTH);
    // An error status must replace an earlier success even if the current status cannot be read.
    const current = await github.repository.getStatus(sha).catch((error) => {
        if (desired.state === 'error')
            return null;
        throw error;
    });
    if (current && (await shouldYield(desk, current, desired)))
        return 'yielded';
    const isSame = current?.state === desired.state &&
        current.description === description &&
        current.target_url.endsWith(`#${desired.fingerprint}`);
    if (isSame)
        return 'same';
    await github.repository.setStatus(sha, {
        state: desired.state,
        description,
        target_url: `${run.url}#${desired.fingerprint}`,
    });
    return 'written';
}

// EXTERNAL MODULE: ./build/claim/write.js
var write = __webpack_require__(62820);
// EXTERNAL MODULE: ./build/reporters/markdown-findings.js
var markdown_findings = __webpack_require__(4355);
// EXTERNAL MODULE: ./build/reporters/summary.js + 2 modules
var summary = __webpack_require__(84634);
;// CONCATENATED MODULE: ./build/desk/render.js












/** GitHub limits a comment to 65,536 characters. */
const MAX_ALERTS_BYTES = 30_000;
const MAX_ITEMS_BYTES = 20_000;
const MAX_RECEIPTS_BYTES = 25_000;
const MAX_PASSED_OVER = 10;
/** The minimum number of characters that a status keeps of the text before the gate's message. */
const MIN_CONTEXT_LENGTH = 50;
/** Keeps the leading `parts` that fit in `maxBytes`, and appends the count of omitted ones. */
function truncateSections(parts, maxBytes) {
    let size = 0;
    const kept = parts.filter((part) => (size += Buffer.byteLength(part)) <= maxBytes);
    return kept.length === parts.length
        ? kept
        : [...kept, `${parts.length - kept.length} more are in the run's artifact.`];
}
/**
 * Formats a status description of at most `MAX_DESCRIPTION_LENGTH` characters. It truncates the context before the
 * message, which says who must act. `number` distinguishes pull requests at the same commit.
 */
function formatStatusDescription({ title, alerts: [alert], reason, message, step }, number) {
    const stripBackticks = (text) => text.replaceAll('`', '');
    const prefix = number === null ? '' : `#${number}: `;
    const detail = step === 'retry' ? reason : alert?.message;
    const context = stripBackticks(detail ? `${title}: ${detail}` : (reason ?? ''));
    const maxLength = MAX_DESCRIPTION_LENGTH - prefix.length;
    if (context === '')
        return prefix + (0,util_format/* truncate */.xv)(stripBackticks(message), maxLength);
    const ending = (0,util_format/* truncate */.xv)(stripBackticks(message), maxLength - 1 - Math.min(context.length, MIN_CONTEXT_LENGTH));
    return `${prefix}${(0,util_format/* truncate */.xv)(context, maxLength - 1 - ending.length)} ${ending}`;
}
function renderAlert({ message, remedy, source, unaccepted }, { claims }) {
    if (unaccepted) {
        // The explanation can be newer than the receipt.
        const explanation = claims.find(({ command }) => command === unaccepted.claim.command)?.test_changes;
        const replay = { ...(0,mapping/* toReplayRecord */.Kt)(unaccepted), claim: { ...unaccepted.claim, test_changes: explanation } };
        return `${(0,markdown_findings/* formatFindingSections */.v)(replay, MAX_ITEMS_BYTES).join('\n\n')}\n`;
    }
    if (source)
        return (0,markdown_findings/* formatFindingItem */.E)({ ...source.finding, message }, source.receipt);
    return `- ${(0,markdown_text/* formatProse */.v9)(message)}${remedy ? `\\\n  → ${(0,markdown_text/* formatProse */.v9)(remedy)}` : ''}`;
}
function renderReceiptSections({ status, receipts, legs, run }, getRunUrl) {
    const unclearedFirst = receipts.toSorted((a, b) => Number(a.verdict === 'cleared') - Number(b.verdict === 'cleared'));
    const parts = unclearedFirst.map((receipt) => {
        const index = receipts.indexOf(receipt);
        // Evidence can be forged, and the title is HTML.
        const leg = legs[index]?.replace(/[^\w.-]/g, '');
        const title = `${(0,summary/* formatVerdictHeading */.bI)(receipt)}: replay ${index + 1} of ${receipts.length}${leg ? `, on ${leg}` : ''}`;
        return (0,markdown_text/* formatDetails */.SE)(title, (0,summary/* renderSummary */.Br)(receipt, {}));
    });
    const origin = status === 'evidence' ? 'Evidence, which opens no gate, from' : 'From';
    return [`${origin} [run ${run}](${getRunUrl(run)}).`, ...truncateSections(parts, MAX_RECEIPTS_BYTES)];
}
function renderNextStep({ gate, claims, ticket }, { policy }) {
    const sha = claims.sha !== null && isFullSha(claims.sha) ? claims.sha : 'FULL_SHA';
    const leads = `a desk lead (${(0,markdown_text/* formatProse */.v9)((0,identity/* formatLeads */.Xp)(policy))})`;
    const override = (0,markdown_text/* formatCodeBlock */.mU)(`/replay override ${sha} REASON`);
    const renderConfirmation = (actor) => getConfirmationMethods(policy, ticket).includes('review')
        ? [
            `${actor} reads the change and its claims, then approves this pull request. That starts the replay that counts.`,
        ]
        : [`${actor} reads the change and its claims, then comments:`, (0,markdown_text/* formatCodeBlock */.mU)(`/replay ${sha}`)];
    const addNextLabel = ([first, ...rest]) => [`**Next:** ${first}`, ...rest];
    switch (gate.step) {
        case 'claim':
            return addNextLabel([
                'paste this into the description, with the command that you ran:',
                (0,markdown_text/* formatCodeBlock */.mU)((0,write/* serializeClaim */.r)({ command: 'YOUR TEST COMMAND' }).trimEnd(), 'markdown'),
            ]);
        case 'mend': {
            const retry = gate.title === 'Held' || gate.title === 'Inconclusive'
                ? renderConfirmation('To replay it as it is, the owner')
                : [];
            const others = [...retry, `To let it through, ${leads} comments:`, override];
            const fixInstruction = ticket.pull
                ? 'push a fix, or correct the claim in the description.'
                : 'correct the claim in the description.';
            return addNextLabel([fixInstruction, (0,markdown_text/* formatDetails */.SE)('If this result is wrong', others.join('\n\n'))]);
        }
        case 'approve-runs':
            return addNextLabel([
                'someone with write access reads the change, then presses "Approve and run workflows" below. No code runs before that.',
            ]);
        case 'confirm':
            return addNextLabel(renderConfirmation(policy.second_person === 'waived'
                ? 'someone with write access'
                : 'a writer who did not contribute to the work'));
        case 'retry':
            return addNextLabel(getConfirmationMethods(policy, ticket).includes('comment')
                ? ['to run it again, comment:', (0,markdown_text/* formatCodeBlock */.mU)(`/replay ${sha}`)]
                : ['to run it again, approve this pull request again.']);
        case 'accept':
            return addNextLabel([
                `${policy.second_person === 'waived' ? 'someone with write access' : 'a writer who did not write the change'} reads the items above, then comments the line below. No test runs again.`,
                (0,markdown_text/* formatCodeBlock */.mU)('/replay accept'),
            ]);
        case 'lead-confirm':
            return addNextLabel(renderConfirmation(`not all contributors to this work are known, so ${leads}`));
        case 'override':
            return addNextLabel([`once the bench check has been repeated, ${leads} comments:`, override]);
        case null:
            return [];
    }
}
function selectIcon({ state, title, alerts, step, record }) {
    if (state === 'failure' || step === 'mend')
        return '❌';
    if (title === NEEDS_REVIEW)
        return '👀';
    if (alerts.length > 0 || (state === 'success' && record?.status === 'override'))
        return '⚠️';
    return state === 'success' ? '✅' : '⏳';
}
/** Renders the main comment: the alerts, the next step, and the receipts in collapsed sections. */
function renderComment(assessment, desk) {
    const { gate, claims } = assessment;
    const passedOver = claims.passedOver
        .slice(0, MAX_PASSED_OVER)
        .map(({ line, text, why }) => `- Line ${line}, ${(0,markdown_text/* formatCodeSpan */.bG)(text.slice(0, 200))}: ${(0,markdown_text/* formatProse */.v9)(why)}`);
    return [
        `### ${selectIcon(gate)} ${gate.title} · Replay Receipt`,
        truncateSections(gate.alerts.map((alert) => renderAlert(alert, claims)), MAX_ALERTS_BYTES).join('\n'),
        (0,markdown_text/* formatProse */.v9)(`${gate.reason ?? ''} ${gate.message}`.trim()),
        ...renderNextStep(assessment, desk),
        ...(gate.record ? renderReceiptSections(gate.record, desk.getRunUrl) : []),
        ...(passedOver.length > 0 ? [(0,markdown_text/* formatDetails */.SE)('Not taken as claims', passedOver.join('\n'))] : []),
    ]
        .filter(Boolean)
        .join('\n\n');
}
const NOTIFICATIONS = {
    claim: 'This needs a claim: the command that shows that it works.',
    mend: 'This did not clear.',
    'approve-runs': 'This waits for "Approve and run workflows".',
    confirm: 'This waits for a second person to confirm it.',
    retry: 'This failed after the same commit had passed, and waits for another replay.',
    accept: 'This has review items that wait for acceptance.',
    'lead-confirm': 'This waits for a desk lead to confirm it.',
    override: 'This waits for a desk lead.',
};
/** Renders a notification. It is never edited, so it refers to the main comment for details. */
function renderNotification(step, canAct, policy) {
    const actor = ['lead-confirm', 'override'].includes(step)
        ? `a desk lead (${(0,markdown_text/* formatProse */.v9)((0,identity/* formatLeads */.Xp)(policy))}) who did not contribute to it`
        : `someone with write access${step === 'approve-runs' ? '' : ' who did not contribute to it'}`;
    return `${NOTIFICATIONS[step]} ${canAct ? '' : `Please ask ${actor}. `}The Replay Receipt comment above says what to do.`;
}

;// CONCATENATED MODULE: ./build/desk/publish.js








const WORST_FIRST = ['failure', 'pending', 'success'];
/** Posts one message per step, decision and set of pending items, because editing a comment sends no notification. */
async function notifyNextStep(desk, assessment) {
    const { ticket, claims, gate, commentState } = assessment;
    const pendingIds = gate.step === 'accept' ? gate.record?.receipts.flatMap(model_review/* listPendingItems */.gT).map(({ id }) => id) : null;
    const key = `${gate.step} after ${commentState.decidedRunId}${pendingIds ? ` of ${(0,short_digest/* computeShortDigest */.G)(pendingIds)}` : ''}`;
    if (gate.step === null || ticket.pull?.isDraft !== false || hasMessage(ticket, key))
        return;
    const { recipients, canAct } = await findRecipients(desk, ticket, claims, gate.step);
    if (recipients.length > 0)
        await postMessageOnce(desk, ticket, {
            key,
            recipients,
            markdown: renderNotification(gate.step, canAct, desk.policy),
        });
}
/** Writes the main comment, and notifies whoever must act next. Creates none for work that is not gated. */
async function updateComment(desk, assessment) {
    const { ticket, claims, gate, commentState, isInScope } = assessment;
    if (gate === OUT_OF_SCOPE && !(ticket.isOpen && findMainComment(ticket)))
        return;
    await writeComment(desk, ticket, renderComment(assessment, desk), { ...commentState, sha: claims.sha, isInScope });
    if (ticket.isOpen)
        await notifyNextStep(desk, assessment);
}
/** Anyone can open a pull request at any commit, so a non-writer's pending one is dropped if another has passed. */
async function filterAuthoritative(desk, assessments) {
    const hasPassed = assessments.some(({ gate, isInScope }) => gate.state === 'success' && isInScope);
    const kept = [];
    for (const assessment of assessments)
        if (!hasPassed || assessment.gate.state !== 'pending' || (await isByWriter(desk, assessment.ticket)))
            kept.push(assessment);
    return kept;
}
/** Writes the worst gate of the pull requests at `sha` as the commit status, then updates their comments. */
async function publishGate(desk, sha, precomputed) {
    const assessments = precomputed ?? (await assessCommit(desk, sha));
    const counted = await filterAuthoritative(desk, assessments);
    const getRank = ({ gate }) => gate === OUT_OF_SCOPE ? WORST_FIRST.length : WORST_FIRST.indexOf(gate.state);
    const [worst] = counted.toSorted((a, b) => getRank(a) - getRank(b));
    if (!worst)
        return;
    const description = formatStatusDescription(worst.gate, counted.length > 1 ? worst.ticket.number : null);
    const fingerprint = counted
        .map(({ claims }) => claims.fingerprint.slice(0, 12))
        .toSorted()
        .join('');
    const outcome = await writeStatus(desk, sha, { state: worst.gate.state, description, fingerprint });
    if (outcome === 'yielded')
        return;
    // GitHub has no compare-and-set for statuses. A judge stores its record before its status, so if this write
    // replaced a concurrent decision, a second look-up finds that record.
    const gated = assessments.flatMap(({ gate, ticket }) => (gate === OUT_OF_SCOPE ? [] : ticket.number));
    if (outcome === 'written' && (await desk.recordStore.hasNewDecisions(gated)))
        return publishGate(desk, sha);
    for (const assessment of assessments)
        await updateComment(desk, assessment);
}

;// CONCATENATED MODULE: ./build/desk/check-close.js














const REOPEN_REMEDY = 'If there is nothing to merge, as with a question or dropped work, close it as not planned. Otherwise merge a confirmed pull request that closes it, or put a claim in this issue and have a second person confirm it.';
/** Returns why a linked pull request does not authorize closing `issue`, or null if it does. */
async function checkClosingPull(desk, issue, ticket, closer) {
    const { number, pull } = ticket;
    if (!pull?.merge)
        return `#${number} is not merged.`;
    // GitHub lists manual links for any target branch, but only a merge into the default branch closes an issue.
    const { repository } = desk.github;
    if (pull.targetBranch !== repository.defaultBranch && !(await repository.isOnDefaultBranch(pull.head)))
        return `#${number} was merged into ${(0,util_format/* quoteText */.ol)(pull.targetBranch)}, and its head is not on the default branch.`;
    const authorization = await getMergeAuthorization(desk, ticket, pull);
    if (!authorization)
        return formatMissingReceipt(ticket, pull);
    const isCloser = closer.pulls.includes(number);
    if (authorization === 'not gated')
        return isCloser || !hasChangedSince(ticket, pull.merge.at, desk.policy)
            ? null
            : `#${number} was linked after its merge.`;
    if (authorization.issues.includes(issue))
        return null;
    if (!isCloser || !closer.commit)
        return `#${number} was confirmed before it was linked to this issue.`;
    // A commit message closes an issue without a link, so the confirmation did not check this issue's command lock.
    const claimed = authorization.status === 'confirmed' ? toDecision(authorization).commands : null;
    const dropped = claimed
        ? findDroppedCommands(await desk.recordStore.listDecisions(ARTIFACT_NAMES.gate(issue)), claimed)
        : [];
    return dropped.length > 0 ? `#${number} did not replay ${(0,util_format/* formatList */.ki)(dropped)}, which is locked for this issue.` : null;
}
async function checkIssueClaim(desk, ticket) {
    const claims = resolveClaims(ticket, desk.policy);
    const gate = await loadDecidedGate(desk, ticket, claims);
    const sha = gate?.state === 'success' ? gate.record?.sha : null;
    if (!sha) {
        return claims.explicit
            ? 'Its own claim has no cleared, confirmed receipt of kind `pass` or `fix`.'
            : 'It holds no claim of its own.';
    }
    const isMerged = await desk.github.repository.isOnDefaultBranch(sha);
    return isMerged ? null : `Its claim's commit ${(0,util_format/* quoteText */.ol)((0,model_claim/* abbreviateSha */.Kx)(sha))} is not on the default branch.`;
}
async function isReceiptRequired(desk, ticket, pulls, { commit }) {
    if (commit && (0,identity/* listCommitAuthors */.O4)(commit).some((author) => (0,identity/* isByAgent */.Ni)(author, desk.policy)))
        return true;
    for (const candidate of [...pulls.filter(({ isOpen, pull }) => isOpen || pull?.merge), ticket])
        if (await isInScope(desk, candidate))
            return true;
    return false;
}
/** Lists the reasons to reopen a completed issue. Empty if it may stay closed. */
async function listReopenReasons(desk, ticket) {
    const { ticketReader } = desk.github;
    const closer = await ticketReader.getCloser(ticket.number);
    const pulls = await ticketReader.readAll([...closer.pulls, ...ticket.pulls]);
    if (!(await isReceiptRequired(desk, ticket, pulls, closer)))
        return [];
    const reasons = pulls.length > 0 ? [] : ['No pull request closes it.'];
    for (const pull of pulls) {
        const reason = await checkClosingPull(desk, ticket.number, pull, closer);
        if (reason === null)
            return [];
        reasons.push(reason);
    }
    const claimProblem = await checkIssueClaim(desk, ticket);
    return claimProblem === null ? [] : [...reasons, claimProblem];
}
async function reopenIssue(desk, ticket, closedBy, message, isInScope) {
    await desk.github.tickets.setState(ticket.number, 'open');
    const recipients = closedBy && (0,identity/* isPerson */.KA)(closedBy, desk.policy) ? [closedBy.login] : [];
    await postMessageOnce(desk, ticket, {
        key: `closed ${ticket.closedAt}`,
        recipients,
        markdown: (0,markdown_text/* formatProse */.v9)(message),
        isInScope,
    });
}
async function checkFreezeClose(judgeRun, ticket, closedBy, isSweep) {
    const { desk } = judgeRun;
    if (closedBy?.login === account/* WORKFLOW_BOT */.CD)
        return;
    const canLift = closedBy &&
        (0,identity/* isPerson */.KA)(closedBy, desk.policy) &&
        (await (0,identity/* isLead */.jU)(desk, closedBy)) &&
        (await desk.github.repository.canWrite(closedBy.login));
    if (!canLift)
        return reopenIssue(desk, ticket, closedBy, 'Reopened: only a desk lead, or the cleared tickets, can lift a freeze.', false);
    if (!isSweep)
        judgeRun.recordEvent('unfreeze', closedBy.login, 'A desk lead closed the freeze.', ticket.number);
}
/** Reopens issue `number` if its close was not authorized. Reads precede writes, so an outage reopens nothing. */
async function checkClose(judgeRun, number, isSweep = false) {
    const { desk, record } = judgeRun;
    const ticket = await desk.github.ticketReader.read(number);
    if (ticket.isOpen)
        return;
    const closedBy = ticket.timeline.findLast(({ type }) => type === 'ClosedEvent')?.actor ?? null;
    if (isFreezeIssue(ticket))
        return checkFreezeClose(judgeRun, ticket, closedBy, isSweep);
    const reasons = ticket.isCompleted ? (await listReopenReasons(desk, ticket)).join(' ') : '';
    if (reasons === '')
        return;
    const isClosedByWriter = closedBy !== null && (await desk.github.repository.canWrite(closedBy.login));
    const assessment = resolveClaims(ticket, desk.policy).explicit ? await assessTicket(desk, ticket) : null;
    await reopenIssue(desk, ticket, closedBy, `Reopened, because it was closed as completed without a receipt. ${reasons} ${REOPEN_REMEDY}`, true);
    judgeRun.recordEvent('reopened', closedBy?.login ?? null, reasons, number);
    if (isClosedByWriter)
        record.unproven.push(number);
    if (assessment)
        await updateComment(desk, assessment);
}

;// CONCATENATED MODULE: ./build/desk/record-review.js


/** Adds the review items that this run shows for `assessment` to its record, unless an earlier record has them. */
async function recordItemReport(judgeRun, { ticket, gate, claims }) {
    const { desk, record } = judgeRun;
    const ids = gate.record ? listRecordItems(gate.record).map(({ id }) => id) : [];
    const { sha: commit } = claims;
    if (ids.length === 0 || commit === null)
        return;
    const earlier = await desk.recordStore.listItemReports(ticket.number);
    if (ids.every((id) => earlier.some((report) => report.commit === commit && report.ids.includes(id))))
        return;
    record.reports.push(...earlier, { run: desk.run.id, number: ticket.number, commit, ids });
    judgeRun.addArtifactNames(ARTIFACT_NAMES.items(ticket.number));
}
/**
 * Copies the receipts of `assessment` to this run's record if they have acceptances, so that the ledger gets those.
 * Returns true if the receipts are those of a decision.
 */
function recordAcceptedReceipts({ record }, { gate: { record: source } }) {
    const hasAcceptances = source?.receipts.some(({ review }) => review?.accepted.length);
    if (!source || !hasAcceptances || record.status !== 'note' || record.receipts.length > 0)
        return false;
    const { number, issues, sha, receipts, legs } = source;
    Object.assign(record, { receipts, legs }, isDecision(source) && { number, issues, sha });
    return isDecision(source);
}

// EXTERNAL MODULE: external "node:path/posix"
var posix_ = __webpack_require__(53916);
;// CONCATENATED MODULE: ./build/desk/sweep.js








const MAX_LOOK_BACK_MS = 7 * 24 * 3_600_000;
/** Returns the period that the scheduled sweep rechecks: since the last successful one, at most `MAX_LOOK_BACK_MS`. */
async function computeSweepWindow({ github, run, now }) {
    const file = (0,posix_.basename)(run.path);
    const [lastSweep] = await github.runs.listLatest({ event: 'schedule', status: 'success' }, file);
    const runs = await github.runs.listLatest({}, file);
    const earliest = new Date(now().getTime() - MAX_LOOK_BACK_MS).toISOString();
    const from = (lastSweep ?? runs.at(-1))?.created_at ?? now().toISOString();
    const isBusy = runs.some(({ id, status }) => id !== run.id && status !== 'completed');
    return { since: from > earliest ? from : earliest, earliest, isBusy };
}
/** Rechecks each merge and close from `since` on, because its own run may have failed or never started. */
async function sweepClosedTickets(judgeRun, since) {
    const { ticketReader } = judgeRun.desk.github;
    for (const { number, mergedAt } of await ticketReader.listClosedPulls())
        if (mergedAt !== null && Date.parse(mergedAt) >= Date.parse(since))
            await checkMerge(judgeRun, number);
    for (const number of await ticketReader.listIssuesClosedSince(since))
        await checkClose(judgeRun, number, true);
}
/** Records the review items that `sweepOpenPulls` will show. Errors only warn, as they do there. */
async function recordOpenPullItems(judgeRun) {
    const { desk } = judgeRun;
    for (const { number } of await desk.github.ticketReader.listOpenPulls()) {
        try {
            await recordItemReport(judgeRun, await assessTicket(desk, await desk.github.ticketReader.read(number)));
        }
        catch (error) {
            desk.warn(`The review items of #${number} are left to the next sweep. ${(0,errors/* getErrorMessage */.u1)(error)}`);
            if (error instanceof client/* ApiError */.hD)
                return;
        }
    }
}
/** Republishes each open pull request, `lastHead` last. Errors only warn: a failed job's record does not count. */
async function sweepOpenPulls(desk, lastHead) {
    const heads = new Set((await desk.github.ticketReader.listOpenPulls()).map(({ headRefOid }) => headRefOid));
    for (const sha of [...heads].toSorted((a, b) => Number(a === lastHead) - Number(b === lastHead))) {
        try {
            await publishGate(desk, sha);
        }
        catch (error) {
            desk.warn(`The status of ${sha} is left to the next sweep. ${(0,errors/* getErrorMessage */.u1)(error)}`);
            if (error instanceof client/* ApiError */.hD)
                return;
        }
    }
}

;// CONCATENATED MODULE: ./build/desk/judge.js

















/** Labelling a pull request starts a run too. Older merges are not checked, since their records may have expired. */
const RECENT_MERGE_MS = 600_000;
async function applyOverride(judgeRun, { by, number }, reason) {
    const { desk, record } = judgeRun;
    const freeze = record.isIncident ? null : await findOpenFreeze(desk);
    if (freeze !== null) {
        record.status = 'note';
        const tickets = (0,util_format/* pluralize */.td)(desk.policy.freeze_lift_tickets, 'ticket');
        return `Overrides are suspended by the freeze #${freeze}. Get a cleared receipt, or wait for it to lift after ${tickets}.`;
    }
    const { gate } = await assessTicket(desk, await desk.github.ticketReader.read(number));
    const isBlocked = gate.state === 'failure' ||
        gate.step === 'mend' ||
        gate.title === NEEDS_REVIEW ||
        gate.record?.status === 'override';
    record.overrode = (isBlocked && gate.alerts[0]?.message) || null;
    judgeRun.recordEvent('override', by.login, reason, number, record.sha);
    judgeRun.addArtifactNames(record.isIncident ? ARTIFACT_NAMES.incidents : ARTIFACT_NAMES.overrides);
    return null;
}
/** Executes a command that the plan accepted. Returns the reply, or null if there is none. */
async function executeCommand(judgeRun, command) {
    const { desk, record } = judgeRun;
    const { says, by } = command;
    if (says.verb === 'replay' || says.verb === 'help' || says.verb === 'accept') {
        const [refused] = record.status === 'note' ? record.receipts : [];
        return refused ? `Refused. ${(0,headline/* formatReceiptReason */.ax)(refused)} ${refused.findings[0]?.remedy ?? ''}` : null;
    }
    if (desk.run.isRerun)
        return 'A re-run orders nothing. Write a new comment instead.';
    if (says.verb === 'override')
        return applyOverride(judgeRun, command, says.reason);
    if (says.verb === 'incident')
        return applyOverride(judgeRun, command, `Incident: ${says.reason}`);
    judgeRun.addArtifactNames(ARTIFACT_NAMES.freezeCommands);
    if (says.verb === 'freeze')
        return `Overrides are suspended: see #${await beginFreeze(judgeRun, by.login, says.reason)}.`;
    const freeze = await findOpenFreeze(desk);
    if (freeze === null)
        return 'There is no freeze to lift.';
    await endFreeze(judgeRun, freeze, by.login, 'A desk lead lifted it.');
    return `The freeze #${freeze} is lifted.`;
}
/** Returns why `command`, a `/replay accept`, accepted nothing. Returns null if it accepted an item. */
function formatAcceptReply({ gate }, { by, at }) {
    const reviews = gate.record?.receipts.flatMap(({ review }) => review ?? []) ?? [];
    if (reviews.some(({ accepted }) => accepted.some((entry) => entry.by === by.login && entry.at === at)))
        return null;
    const problem = reviews
        .flatMap(({ problems = [] }) => problems)
        .findLast((text) => text.includes((0,util_format/* quoteText */.ol)(by.login)));
    return problem ?? 'No review item is pending, so that comment accepts nothing.';
}
/** Records the review items that this run shows for `assessment`, and their acceptances. */
async function recordReview(judgeRun, assessment) {
    await recordItemReport(judgeRun, assessment);
    if (recordAcceptedReceipts(judgeRun, assessment) && isCleared(judgeRun.record))
        await countClearedTicket(judgeRun);
}
/** Records the review on the ticket of `command`. Returns the reply to a `/replay accept`, if it needs one. */
async function recordCommandReview(judgeRun, command) {
    const { desk } = judgeRun;
    const assessment = await assessTicket(desk, await desk.github.ticketReader.read(command.number));
    await recordReview(judgeRun, assessment);
    return command.says.verb === 'accept' ? formatAcceptReply(assessment, command) : null;
}
async function replyToCommand(desk, { id, by, number }, reply) {
    const ticket = await desk.github.ticketReader.read(number);
    if (ticket.pull && ticket.isOpen)
        await publishGate(desk, ticket.pull.head);
    else
        await updateComment(desk, await assessTicket(desk, ticket));
    const key = desk.run.isRerun ? `${id} again` : id;
    const recipients = (0,identity/* isPerson */.KA)(by, desk.policy) ? [by.login] : [];
    if (reply !== null)
        await postMessageOnce(desk, ticket, { key, recipients, markdown: (0,markdown_text/* formatProse */.v9)(reply) });
}
/** Recomputes the gate for a merge queue commit, since any writer can set a status. Pending becomes failure. */
async function writeQueueStatus(desk, number, sha) {
    const { gate, claims, ticket } = await assessTicket(desk, await desk.github.ticketReader.read(number));
    const state = gate.state === 'success' ? 'success' : 'failure';
    await writeStatus(desk, sha, {
        state,
        description: formatStatusDescription(gate, number),
        fingerprint: claims.fingerprint,
    });
    // The pull request may still show green, as when its record has expired.
    if (state === 'failure' && ticket.pull)
        await publishGate(desk, ticket.pull.head);
}
/** Reassesses `sha` after a pull request's run. Returns a callback that publishes it once the record is stored. */
async function prepareRefresh(judgeRun, { sha, triggeringRun }) {
    const { desk, record } = judgeRun;
    const assessments = await assessCommit(desk, sha);
    for (const { isInScope, ticket } of assessments)
        if (isInScope)
            judgeRun.addArtifactNames(ARTIFACT_NAMES.scope(ticket.number));
    // The pull request's run has a read-only token, so its receipts reach the ledger through this record.
    if (record.status === 'note')
        record.receipts.push(...assessments.flatMap(({ gate }) => (gate.record?.run === triggeringRun.id ? gate.record.receipts : [])));
    for (const assessment of assessments)
        await recordReview(judgeRun, assessment);
    for (const { number, headRefOid, mergedAt } of await desk.github.ticketReader.listClosedPulls())
        if (headRefOid === sha && Date.parse(triggeringRun.created_at) - Date.parse(mergedAt ?? '') < RECENT_MERGE_MS)
            await checkMerge(judgeRun, number);
    return () => publishGate(desk, sha, assessments);
}
/** Performs the GitHub writes for `trigger`. Calls `storeRecord` before it writes any status. */
async function applyDecision(judgeRun, trigger, plan, storeRecord) {
    const { desk, record } = judgeRun;
    const { command } = plan;
    const reply = command && plan.record ? await executeCommand(judgeRun, command) : plan.reply;
    if (isDecision(record))
        judgeRun.addArtifactNames(...listArtifactNames(toDecision(record)));
    if (isDecision(record) && isCleared(record))
        await countClearedTicket(judgeRun);
    const acceptReply = command && (await recordCommandReview(judgeRun, command));
    const publishCommit = trigger.kind === 'refresh' && !command ? await prepareRefresh(judgeRun, trigger) : null;
    if (trigger.kind === 'closed')
        await checkClose(judgeRun, trigger.number);
    if (plan.sweepSince !== null) {
        await sweepClosedTickets(judgeRun, plan.sweepSince);
        await recordOverdueIncidents(judgeRun);
        await recordOpenPullItems(judgeRun);
    }
    await countBypassedTickets(judgeRun);
    // A status must be backed by a stored record.
    await storeRecord();
    await publishCommit?.();
    // A record counts only after its job ends, and auto-merge reacts to a success at once, so that status comes last.
    if (trigger.kind === 'sweep')
        await sweepOpenPulls(desk, record.sha);
    if (command)
        await replyToCommand(desk, command, reply ?? acceptReply);
    if (plan.incident !== undefined)
        await requestIncidentConfirmation(judgeRun, plan.incident);
    if (trigger.kind === 'queued')
        await writeQueueStatus(desk, trigger.number, trigger.sha);
    if (trigger.kind !== 'sweep' && record.events.some(({ type }) => type === 'freeze' || type === 'unfreeze'))
        for (const sha of new Set((await desk.recordStore.listRecords(ARTIFACT_NAMES.overrides)).flatMap((overrideRecord) => overrideRecord.sha ?? [])))
            await publishGate(desk, sha);
}

// EXTERNAL MODULE: ./build/replay/compare/other-claims.js
var other_claims = __webpack_require__(7256);
// EXTERNAL MODULE: ./build/replay/context.js
var context = __webpack_require__(22665);
// EXTERNAL MODULE: ./build/receipt/logs.js
var receipt_logs = __webpack_require__(67652);
;// CONCATENATED MODULE: ./build/desk/observations.js











/** Returns the name of the artifact with the results of the claim at `index`. `leg` is the matrix entry, or ''. */
const getObservationArtifactName = (index, leg, attempt) => `replay-observed-${index}${leg && `-on-${leg}`}-attempt-${attempt}`;
/** Loads this run's replay artifacts. Falls back to earlier attempts for a job that was not re-run. */
function createArtifactLoader({ github, run }, replayResult) {
    let cachedArtifacts;
    return async (index, leg) => {
        if (replayResult !== 'success')
            return `The replay jobs ended as ${replayResult || 'unknown'}.`;
        const artifacts = await (cachedArtifacts ??= github.runs.listRunArtifacts(run.id));
        for (let attempt = run.attempt; attempt > 0; attempt -= 1) {
            const [artifact, duplicate] = artifacts.filter(({ name }) => name === getObservationArtifactName(index, leg, attempt));
            const files = artifact && !duplicate && (await github.runs.downloadArtifact(artifact));
            if (files)
                return files;
            if (artifact)
                break;
        }
        return 'Its replay job left no intact artifact.';
    };
}
/** Names the difference between `reported` and the plan, or returns null. Ignores `base`, which the replay resolves. */
function findPlanMismatch(reported, { claim }, { policy }) {
    if ((0,digest/* computeDigest */.MK)({ ...reported.claim, base: null }) !== (0,digest/* computeDigest */.MK)({ ...claim, base: null }))
        return 'another claim';
    if ((0,digest/* computeDigest */.MK)(reported.policy) !== (0,digest/* computeDigest */.MK)(policy))
        return 'another policy';
    if (reported.run && reported.run.argv.at(-1) !== claim.command)
        return 'another command';
    if (reported.selection)
        return 'fewer tests';
    if (reported.checkout.mode !== 'fresh' || reported.checkout.workspace_head !== null)
        return 'another checkout';
    const omitsOutputCheck = reported.run && claim.expect.output !== null && reported.output_matched === null;
    return omitsOutputCheck || (0,digest/* computeDigest */.MK)(reported.coverage.requested) !== (0,digest/* computeDigest */.MK)(claim.expect.files)
        ? 'other expectations'
        : null;
}
/** Verifies a replay job's receipt and logs. Returns an error message if the receipt is unusable. */
function verifyObservations(files, claimContext, plan) {
    if (typeof files === 'string')
        return files;
    const { receipt: reported, problem } = (0,parse/* parseReceiptStructure */.XL)(new TextDecoder().decode(files[schema/* RECEIPT_FILE */.aH]));
    if (!reported)
        return `Its replay job left no intact receipt. ${problem}`;
    const mismatch = findPlanMismatch(reported, claimContext, plan);
    if (mismatch !== null)
        return `Its replay job reported on ${mismatch} than was planned.`;
    const logs = Object.entries((0,receipt_logs/* getLogHashes */.tx)((0,mapping/* extractFacts */.B2)(reported))).flatMap(([name, hash]) => {
        const log = files[name];
        return log && (0,digest/* computeSha256 */.jH)(log) === hash ? [[name, log]] : [];
    });
    return { reported, logs: Object.fromEntries(logs) };
}
/** Takes the claim, people and policy from `plan`, and only observations from the untrusted `files`. */
function readObservations(plan, claimContext, probes, files, environment) {
    const initialFacts = (0,validate_claim/* createInitialFacts */.C)(claimContext, (0,context/* toCheckoutSettings */.$)(plan.how));
    const verified = files === null ? null : verifyObservations(files, claimContext, plan);
    if (verified === null || typeof verified === 'string') {
        const fault = verified === null ? null : { kind: 'replay_failed', detail: verified };
        return { facts: { ...initialFacts, fault }, environment, logs: {}, isResultMissing: fault !== null };
    }
    const { reported, logs } = verified;
    const claim = { ...claimContext.claim, base: reported.claim.base };
    const facts = (0,mapping/* fromStoredFacts */.zb)({ ...claimContext, claim, ...dist/* parse */.qgA(schema/* ObservationsSchema */.bv, reported), ...probes }, initialFacts.shell);
    const { os, arch, tools, lockfiles } = reported.environment;
    return { facts, environment: { ...environment, os, arch, tools, lockfiles }, logs, isResultMissing: false };
}
/** Creates a receipt for each claim and matrix entry. A refused claim did not run, and gets a single receipt. */
async function judgeClaims(desk, plan, loadObservations, environment) {
    const observed = [];
    for (const [index, planned] of (0,suite/* markUnclaimedSuite */.m)(plan.contexts, plan.policy).entries()) {
        // A re-run of only the judge job reuses the first attempt's plan.
        const claimContext = { ...planned, owner_confirmed: planned.owner_confirmed && !desk.run.isRerun };
        const isRunnable = plan.runnable.includes(index);
        for (const leg of isRunnable ? plan.legs : [''])
            observed.push({
                ...readObservations(plan, claimContext, plan.probes?.[index] ?? null, isRunnable ? await loadObservations(index, leg) : null, environment),
                leg,
            });
    }
    return observed.map(({ facts, environment: claimEnvironment, ...judged }, index) => {
        const others = observed.toSpliced(index, 1).flatMap((other) => (other.leg === judged.leg ? other.facts : []));
        const receipt = (0,create/* createReceipt */.f)((0,other_claims/* omitTestsOfOtherClaims */.d)(facts, others), plan.policy, claimEnvironment, desk.now());
        return { ...judged, receipt };
    });
}

;// CONCATENATED MODULE: ./build/desk/judge-run.js

/** Builds the record of one run of the judge. */
class JudgeRun {
    desk;
    record;
    /** The artifact names to upload the record under. */
    artifactNames = [];
    constructor(desk, record) {
        this.desk = desk;
        this.record = record;
        desk.recordStore.registerCurrentRecord(this.artifactNames, record);
    }
    addArtifactNames(...names) {
        for (const name of names)
            if (!this.artifactNames.includes(name))
                this.artifactNames.push(name);
    }
    recordEvent(type, by, reason, ticket, sha = null) {
        const { now, run } = this.desk;
        this.record.events.push(createDeskEvent({
            type,
            created_at: now().toISOString(),
            ticket: String(ticket),
            sha,
            by,
            reason,
            run_url: run.url,
        }));
    }
}

;// CONCATENATED MODULE: ./build/desk/trigger.js





const ShaSchema = dist/* pipe */.FsL(dist/* string */.YjP(), dist/* regex */.yGV(/^[0-9a-f]{40,64}$/));
const TextSchema = dist/* nullish */.cl6(dist/* string */.YjP(), '');
const DispatchInputSchema = dist/* pipe */.FsL(dist/* nullish */.cl6(dist/* union */.KCZ([dist/* string */.YjP(), dist/* number */.aig()]), ''), dist/* transform */.pdi((value) => String(value).trim()));
const PAYLOADS = {
    pull_request: dist/* object */.Ikc({
        action: dist/* string */.YjP(),
        pull_request: dist/* object */.Ikc({ number: dist/* number */.aig(), head: dist/* object */.Ikc({ sha: ShaSchema }), body: TextSchema }),
        changes: dist/* optional */.lqM(dist/* object */.Ikc({ body: dist/* optional */.lqM(dist/* object */.Ikc({ from: TextSchema })), base: dist/* optional */.lqM(dist/* unknown */.L5J()) }), {}),
    }),
    workflow_run: dist/* object */.Ikc({
        workflow_run: dist/* object */.Ikc({
            id: dist/* number */.aig(),
            event: dist/* string */.YjP(),
            path: TextSchema,
            created_at: TextSchema,
            head_sha: ShaSchema,
            conclusion: TextSchema,
            actor: account/* MaybeAccountSchema */.rh,
        }),
    }),
    issue_comment: dist/* object */.Ikc({
        action: dist/* string */.YjP(),
        issue: dist/* object */.Ikc({ number: dist/* number */.aig() }),
        comment: dist/* object */.Ikc({
            id: dist/* number */.aig(),
            body: TextSchema,
            user: account/* AccountSchema */.hn,
            created_at: dist/* string */.YjP(),
            performed_via_github_app: dist/* nullish */.cl6(dist/* object */.Ikc({ slug: dist/* optional */.lqM(dist/* string */.YjP(), 'unnamed') })),
        }),
    }),
    workflow_dispatch: dist/* object */.Ikc({
        sender: account/* AccountSchema */.hn,
        inputs: dist/* nullish */.cl6(dist/* object */.Ikc({ number: DispatchInputSchema, sha: DispatchInputSchema }), {}),
    }),
    issues: dist/* object */.Ikc({ action: dist/* string */.YjP(), issue: dist/* object */.Ikc({ number: dist/* number */.aig() }) }),
    merge_group: dist/* object */.Ikc({ merge_group: dist/* object */.Ikc({ head_sha: ShaSchema, head_ref: dist/* string */.YjP() }) }),
};
const EVIDENCE_ACTIONS = ['opened', 'reopened', 'synchronize', 'edited', 'labeled'];
const ignoreEvent = (reason) => ({ kind: 'none', reason });
function validatePayload(schema, { name, payload }) {
    const parsed = dist/* safeParse */.xLC(schema, payload);
    if (parsed.success)
        return parsed.output;
    throw new errors/* UsageError */.eb(`The ${name} event lacks a valid ${dist/* getDotPath */.BuJ(parsed.issues[0]) ?? 'payload'}. Compare the caller workflow with what \`replay-receipt init\` writes.`);
}
const PARSERS = {
    pull_request(event) {
        const { action, pull_request: pull, changes } = validatePayload(PAYLOADS.pull_request, event);
        if (!EVIDENCE_ACTIONS.includes(action))
            return ignoreEvent('there is nothing new to replay');
        const previousBody = action === 'edited' && !changes.base ? (changes.body?.from ?? pull.body) : null;
        return { kind: 'evidence', number: pull.number, head: pull.head.sha, previousBody, action };
    },
    pull_request_review: () => ignoreEvent("only the default branch's workflow reads a review"),
    workflow_run(event) {
        const { head_sha: sha, ...triggeringRun } = validatePayload(PAYLOADS.workflow_run, event).workflow_run;
        if (!['pull_request', 'pull_request_review'].includes(triggeringRun.event))
            return ignoreEvent('the run was not for a pull request');
        return { kind: 'refresh', sha, triggeringRun };
    },
    issue_comment(event) {
        const { action, issue, comment } = validatePayload(PAYLOADS.issue_comment, event);
        const says = action === 'created' ? parseCommentCommand(comment.body) : null;
        if (!says)
            return ignoreEvent('the comment is no command');
        const { id, user: by, created_at: at, performed_via_github_app: app } = comment;
        const command = { id: `comment-${id}`, by, app: app?.slug ?? null, number: issue.number, at, says };
        return { kind: 'command', command: { ...command, via: 'comment' }, isOnDefaultBranch: true };
    },
    workflow_dispatch(event) {
        const { sender, inputs } = validatePayload(PAYLOADS.workflow_dispatch, event);
        const { runId, isOnDefaultBranch } = event;
        if (inputs.number === '' && inputs.sha === '' && isOnDefaultBranch)
            return { kind: 'sweep' };
        const number = Number(/^#?(\d{1,9})$/.exec(inputs.number)?.[1]);
        if (!number)
            throw new errors/* UsageError */.eb(`\`number\` must be that of a pull request or an issue, but it is ${(0,util_format/* quoteText */.ol)(inputs.number)}.`);
        const says = { verb: 'replay', sha: inputs.sha.toLowerCase() };
        const command = { id: `run-${runId}`, by: sender, app: null, number, at: null, says };
        return { kind: 'command', command: { ...command, via: 'dispatch' }, isOnDefaultBranch };
    },
    issues(event) {
        const { action, issue } = validatePayload(PAYLOADS.issues, event);
        return action === 'closed' ? { kind: 'closed', number: issue.number } : ignoreEvent('the issue was not closed');
    },
    schedule: () => ({ kind: 'sweep' }),
    merge_group(event) {
        const { head_ref: ref, head_sha: sha } = validatePayload(PAYLOADS.merge_group, event).merge_group;
        const number = Number(/\/pr-(\d+)-[0-9a-f]+$/.exec(ref)?.[1]);
        if (!number)
            throw new errors/* UsageError */.eb(`The merge group ${(0,util_format/* quoteText */.ol)(ref)} names no pull request. Queue the pull request again.`);
        return { kind: 'queued', number, sha };
    },
};
/** Validates a webhook event and classifies it. Throws a `UsageError` for an unsupported or malformed event. */
function parseTrigger(event) {
    if (Object.hasOwn(PARSERS, event.name))
        return PARSERS[event.name](event);
    throw new errors/* UsageError */.eb(`The desk does not take ${event.name} events. Use one of: ${Object.keys(PARSERS).join(', ')}.`);
}
/** True for runs that may write statuses and comments: the default branch's workflow and the merge queue. */
function hasWriteAuthority(trigger) {
    return trigger.kind === 'command' ? trigger.isOnDefaultBranch : trigger.kind !== 'evidence' && trigger.kind !== 'none';
}

// EXTERNAL MODULE: ./build/rules/policy.js
var policy = __webpack_require__(29588);
// EXTERNAL MODULE: ./build/process/live-output.js
var live_output = __webpack_require__(20798);
// EXTERNAL MODULE: ./build/reporters/terminal.js
var terminal = __webpack_require__(8325);
// EXTERNAL MODULE: ./build/util/escape.js
var util_escape = __webpack_require__(55822);
// EXTERNAL MODULE: ./build/action/inputs.js
var inputs = __webpack_require__(7126);
// EXTERNAL MODULE: ./build/action/publish.js + 2 modules
var publish = __webpack_require__(23080);
// EXTERNAL MODULE: ./build/action/upload-files.js
var upload_files = __webpack_require__(87456);
;// CONCATENATED MODULE: ./build/action/desk/store-record.js




/** Uploads an artifact from which other runs can tell that a replay of the claims of `record` has started. */
async function uploadStartMarker(record) {
    await (0,upload_files/* uploadFiles */.Z)(ARTIFACT_NAMES.started(record.fingerprint), packRecord(record));
}
/** Uploads the record once with `logs`, for users and later jobs, and once without them per look-up name. */
async function storeRecord({ record, artifactNames, desk: { run, warn } }, logs) {
    if (record.receipts.length + record.events.length > 0) {
        core/* setOutput */.uH('artifact-id', await (0,upload_files/* uploadFiles */.Z)(ARTIFACT_NAMES.full(run.attempt), packRecord(record, logs)));
    }
    if (!run.isRerun)
        for (const name of artifactNames)
            await (0,upload_files/* uploadFiles */.Z)(name, packRecord(record));
    // A re-run decides nothing, but its evidence is the newest. The upload fails if an earlier attempt used the name.
    else if (record.status === 'evidence' && artifactNames[0] !== undefined)
        await (0,upload_files/* uploadFiles */.Z)(artifactNames[0], packRecord(record)).catch((error) => warn((0,errors/* getErrorMessage */.u1)(error)));
}

// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: ./node_modules/@actions/github/lib/github.js
var lib_github = __webpack_require__(61351);
// EXTERNAL MODULE: ./build/replay/session.js + 2 modules
var replay_session = __webpack_require__(62007);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
;// CONCATENATED MODULE: ./build/desk/record-store.js


/** Events whose workflow file is the default branch's. A dispatch names its own ref, which is checked too. */
const TRUSTED_EVENTS = ['issue_comment', 'issues', 'schedule', 'workflow_run', 'workflow_dispatch'];
const MAX_POLLS = 10;
const POLL_INTERVAL_MS = 3000;
/** These jobs run no claimed code: `plan` ends before it starts, and `judge` starts after it ends. */
const isRecordingJob = ({ name }) => /(^| \/ )(plan|judge)$/.test(name);
const compareRunIds = (a, b) => a.run - b.run;
function getOrCompute(cache, key, compute) {
    const value = cache.get(key) ?? compute();
    cache.set(key, value);
    return value;
}
/** Reads desk records from workflow artifacts. Any run can use any name, so each origin is verified through the API. */
class RecordStore {
    github;
    run;
    #artifacts = new Map();
    #jobs = new Map();
    #records = new Map();
    #current;
    constructor(github, run) {
        this.github = github;
        this.run = run;
    }
    /** Registers this run's record, which API look-ups cannot find until the run ends. */
    registerCurrentRecord(names, record) {
        this.#current = { names, record };
    }
    /** Lists the trusted records named `name` and created at or after `since`, oldest first. */
    async listRecords(name, since = '') {
        const records = this.#listCurrentRecords(name);
        for (const artifact of await this.#listArtifacts(name)) {
            const record = (artifact.created_at ?? '') >= since && (await this.#readTrustedRecord(artifact));
            if (record)
                records.push(record);
        }
        return records.toSorted(compareRunIds);
    }
    async findNewestRecord(name, until) {
        for (const artifact of await this.#listArtifacts(name)) {
            const record = (until === undefined || (artifact.created_at ?? '') <= until) && (await this.#readTrustedRecord(artifact));
            if (record)
                return record;
        }
        return null;
    }
    /** Lists the decisions under `name`, oldest first. A record includes earlier decisions, which saves downloads. */
    async listDecisions(name) {
        const decisionsByRun = new Map();
        const addDecisions = (record) => {
            for (const decision of [...record.earlier, toDecision(record)])
                if (listArtifactNames(decision).includes(name))
                    decisionsByRun.set(decision.run, decision);
        };
        this.#listCurrentRecords(name).forEach(addDecisions);
        for (const artifact of await this.#listArtifacts(name)) {
            const record = !decisionsByRun.has(artifact.workflow_run.id ?? 0) && (await this.#readTrustedRecord(artifact));
            if (record)
                addDecisions(record);
        }
        return [...decisionsByRun.values()].toSorted(compareRunIds);
    }
    /** Lists the reports of earlier runs on `number`, oldest first. A record includes earlier reports, to save downloads. */
    async listItemReports(number) {
        const reportsByRun = new Map();
        for (const artifact of await this.#listArtifacts(ARTIFACT_NAMES.items(number))) {
            const record = !reportsByRun.has(artifact.workflow_run.id ?? 0) && (await this.#readTrustedRecord(artifact));
            for (const report of record ? record.reports : [])
                if (report.number === number)
                    reportsByRun.set(report.run, { ...report, at: report.at ?? artifact.created_at ?? '' });
        }
        return [...reportsByRun.values()].toSorted(compareRunIds);
    }
    /** Returns the full record of a decision, or null if its artifact is missing. */
    async findRecord({ number, run }) {
        const name = ARTIFACT_NAMES.gate(number);
        const artifact = (await this.#listArtifacts(name)).find(({ workflow_run: { id } }) => id === run);
        return (this.#listCurrentRecords(name).find((current) => current.run === run) ??
            (artifact ? this.#readTrustedRecord(artifact) : null));
    }
    /** Refreshes the cache for `tickets`, and returns true if another run has added a decision. */
    async hasNewDecisions(tickets) {
        const names = tickets.map(ARTIFACT_NAMES.gate);
        const countDecisions = async () => (await Promise.all(names.map((name) => this.listDecisions(name)))).flat().length;
        const previousCount = await countDecisions();
        for (const name of names)
            this.#artifacts.delete(name);
        for (const [id, jobs] of this.#jobs)
            if ((await jobs).some((job) => !job.conclusion))
                this.#jobs.delete(id);
        return (await countDecisions()) > previousCount;
    }
    /** Returns the newest evidence for `key`. Any pull request can forge it, so it is for display only. */
    async findEvidence(key, sha) {
        const name = ARTIFACT_NAMES.evidence(key);
        const [current] = this.#listCurrentRecords(name);
        if (current)
            return current;
        const newest = (await this.#listArtifacts(name)).find(({ workflow_run: run }) => run.head_sha === sha || run.head_repository_id === this.github.repository.id);
        const record = newest && (await this.#downloadRecord(newest));
        if (!record)
            return null;
        // Forged evidence must not appear to be a confirmation.
        const receipts = record.receipts.filter((receipt) => !receipt.owner_confirmed);
        return { ...record, status: 'evidence', receipts };
    }
    #listCurrentRecords(name) {
        return this.#current?.names.includes(name) ? [this.#current.record] : [];
    }
    /** Lists unexpired artifacts, newest first. */
    #listArtifacts(name) {
        return getOrCompute(this.#artifacts, name, async () => (await this.github.runs.listArtifactsByName(name)).filter(({ expired }) => !expired).toReversed());
    }
    #downloadRecord(artifact) {
        return getOrCompute(this.#records, artifact.id, async () => {
            const files = await this.github.runs.downloadArtifact(artifact);
            const record = files && unpackRecord(files);
            return record && { ...record, run: artifact.workflow_run.id ?? 0 };
        });
    }
    /** Returns null for an untrusted artifact. Throws if a trusted one is unreadable. */
    async #readTrustedRecord(artifact) {
        if (!(await this.#isTrusted(artifact)))
            return null;
        const record = await this.#downloadRecord(artifact);
        if (record)
            return record;
        // Skipping it could restore an older success or lose a locked command.
        throw new Error(`The desk's artifact ${artifact.id} cannot be read. Run again; if the error persists, delete that artifact.`);
    }
    /** Claimed code can upload under any name in a trusted run, so the upload time must fall within a trusted job. */
    async #isTrusted({ workflow_run: { id, head_repository_id: repositoryId }, created_at }) {
        // A re-run trusts its own first attempt's artifacts, or it would revoke that attempt's confirmation.
        if (id === undefined || (id === this.run.id && !this.run.isRerun) || repositoryId !== this.github.repository.id)
            return false;
        const uploadedAt = Date.parse(created_at ?? '');
        return (await getOrCompute(this.#jobs, id, () => this.#listTrustedJobs(id))).some((job) => job.conclusion === 'success' &&
            uploadedAt >= Date.parse(job.started_at) &&
            uploadedAt <= Date.parse(job.completed_at ?? ''));
    }
    async #listTrustedJobs(id) {
        const { runs, repository } = this.github;
        const run = await runs.getRun(id);
        const isDesk = run?.path === this.run.path && TRUSTED_EVENTS.includes(run.event);
        if (!isDesk || run.head_branch !== repository.defaultBranch || run.head_repository?.id !== repository.id)
            return [];
        // A tag may have the default branch's name.
        if (run.event === 'workflow_dispatch' && !(await repository.isOnDefaultBranch(run.head_sha)))
            return [];
        for (let pollCount = 1;; pollCount += 1) {
            const jobs = (await runs.listFirstAttemptJobs(id)).filter(isRecordingJob);
            // A job that has uploaded is about to end. Only the later run waits, which prevents a deadlock.
            if (jobs.every(({ conclusion }) => conclusion) || id > this.run.id || pollCount === MAX_POLLS)
                return jobs;
            await (0,promises_.setTimeout)(POLL_INTERVAL_MS);
        }
    }
}

// EXTERNAL MODULE: ./build/github/api.js + 3 modules
var api = __webpack_require__(34350);
// EXTERNAL MODULE: ./build/action/request.js + 1 modules
var action_request = __webpack_require__(36353);
// EXTERNAL MODULE: ./build/action/runtime.js
var runtime = __webpack_require__(79459);
;// CONCATENATED MODULE: ./build/action/desk/run-context.js













/** Inputs are environment variables, which Linux limits to 128 KiB each. */
const MAX_PACKED_PLAN_LENGTH = 120_000;
const RepositorySchema = dist/* object */.Ikc({ id: dist/* number */.aig(), default_branch: dist/* string */.YjP() });
function getEventRepository() {
    const parsed = dist/* safeParse */.xLC(RepositorySchema, lib_github/* context */._.payload.repository);
    if (!parsed.success)
        throw new errors/* UsageError */.eb('The event names no repository. Call the desk from the shipped caller workflows.');
    return parsed.output;
}
/** Parses the event that started the current workflow run. */
function getCurrentTrigger() {
    const isOnDefaultBranch = lib_github/* context */._.ref === `refs/heads/${getEventRepository().default_branch}`;
    return parseTrigger({ name: lib_github/* context */._.eventName, payload: lib_github/* context */._.payload, runId: lib_github/* context */._.runId, isOnDefaultBranch });
}
function createCurrentApi() {
    const { id, default_branch: defaultBranch } = getEventRepository();
    return (0,api/* createGitHubApi */._)(inputs/* INPUTS */.m.getText('token') ?? '', { id, name: (0,action_request/* getCurrentRepository */.OQ)(), defaultBranch });
}
const getCurrentAttempt = () => lib_github/* context */._.runAttempt || 1;
/** A run that waited for approval starts as attempt 2, so a run that may write checks which attempt first ran jobs. */
async function isRerun(github, trigger) {
    const attempt = getCurrentAttempt();
    if (attempt === 1 || !hasWriteAuthority(trigger))
        return attempt > 1;
    return (await github.runs.listFirstAttemptJobs(lib_github/* context */._.runId))[0]?.run_attempt !== attempt;
}
/**
 * Creates the context of the desk (the merge gate) for the current workflow run: its API client, records and policy.
 */
async function createDesk(policy, workingDirectory, trigger) {
    const github = createCurrentApi();
    const getRunUrl = (id) => `${lib_github/* context */._.serverUrl}/${(0,action_request/* getCurrentRepository */.OQ)()}/actions/runs/${id}`;
    const run = {
        id: lib_github/* context */._.runId,
        attempt: getCurrentAttempt(),
        isRerun: await isRerun(github, trigger),
        url: getRunUrl(lib_github/* context */._.runId),
        path: (0,action_request/* getCurrentWorkflowPath */.UM)(),
    };
    const warn = (message) => (0,core/* warning */.$e)((0,util_escape/* escapeControlCharacters */.F)(message));
    const openSession = () => new replay_session/* Session */.N((0,runtime/* createRunnerRuntime */.l)(), (0,action_request/* getGitRepository */.Bs)());
    return {
        github,
        recordStore: new RecordStore(github, run),
        policy,
        workingDirectory,
        run,
        openSession,
        getRunUrl,
        warn,
        now: () => new Date(),
    };
}
/** Encodes `plan` as gzip and base64, so that it fits an input and the runner's secret masking cannot drop it. */
function packPlan(plan) {
    const packed = (0,external_node_zlib_.gzipSync)(JSON.stringify(plan)).toString('base64');
    if (packed.length > MAX_PACKED_PLAN_LENGTH)
        throw new errors/* UsageError */.eb('The claims are too large to pass between jobs. Make fewer or shorter ones.');
    return packed;
}
/** Decodes the `plan` input, which this same bundle wrote. Returns null if the plan job failed. */
function readPlanInput() {
    const packed = inputs/* INPUTS */.m.getText('plan');
    return packed === undefined ? null : JSON.parse((0,external_node_zlib_.gunzipSync)(Buffer.from(packed, 'base64')).toString());
}

;// CONCATENATED MODULE: ./build/action/desk/judge-step.js






















const MAX_SUMMARY_BYTES = 900_000;
async function reportResults(judged, reply) {
    (0,publish/* annotateFindings */.dv)(...judged.map(({ receipt }) => receipt));
    for (const { receipt } of judged)
        core/* info */.pq((0,live_output/* escapeProblemMatchers */.oQ)((0,terminal/* renderTerminal */.bF)(receipt)));
    const sortedResults = (0,verdict/* sortWorstFirst */.Qi)(judged);
    core/* setOutput */.uH('verdict', sortedResults[0]?.receipt.verdict ?? '');
    const parts = truncateSections(sortedResults.map(({ receipt, logs }) => (0,summary/* renderSummary */.Br)(receipt, logs)), MAX_SUMMARY_BYTES);
    if (reply !== null || parts.length > 0)
        await (0,publish/* writeSummary */.Sy)([...(reply === null ? [] : [(0,markdown_text/* formatProse */.v9)(reply)]), ...parts].join('\n\n'));
}
function createJudgeRun(desk, plan, judged) {
    const plannedRecord = plan.record ?? createEmptyRecord(desk.run.id, `run-${desk.run.id}`, plan.command?.number ?? 0);
    const rerunStatus = judged.length > 0 ? 'evidence' : 'note';
    return new JudgeRun(desk, {
        ...plannedRecord,
        status: desk.run.isRerun ? rerunStatus : plannedRecord.status,
        receipts: judged.map(({ receipt }) => receipt),
        legs: judged.map(({ leg }) => leg),
    });
}
/** Records the acceptances that already exist in the receipts of `judgeRun`. */
async function recordAcceptances({ desk, record }) {
    if (listRecordItems(record).length === 0)
        return;
    record.receipts = (await applyAcceptances(desk, await desk.github.ticketReader.read(record.number), record)).receipts;
}
async function judgePlan(desk, trigger, plan, loadObservations) {
    const judged = await judgeClaims(desk, plan, loadObservations, (0,environment/* describeEnvironment */.N)(process.env));
    const judgeRun = createJudgeRun(desk, plan, judged);
    if (hasWriteAuthority(trigger))
        await recordAcceptances(judgeRun);
    await reportResults(judged.map((entry, index) => ({ ...entry, receipt: judgeRun.record.receipts[index] ?? entry.receipt })), plan.reply);
    const storeResults = () => storeRecord(judgeRun, judged.map(({ logs }) => logs));
    const { status } = judgeRun.record;
    if (status === 'evidence')
        judgeRun.addArtifactNames(ARTIFACT_NAMES.evidence(plan.evidenceKey));
    await (hasWriteAuthority(trigger) ? applyDecision(judgeRun, trigger, plan, storeResults) : storeResults());
    // A note has confirmed receipts if it records their later acceptance.
    const hasConfirmedReceipts = judgeRun.record.receipts.some((receipt) => receipt.owner_confirmed);
    core/* setOutput */.uH('confirmed', status === 'confirmed' || status === 'waived' || hasConfirmedReceipts);
    // Only a successful job's record counts, so a deciding replay never fails the job. The status carries the verdict.
    const [uncleared] = (0,verdict/* sortWorstFirst */.Qi)(judged).filter(({ receipt }) => !hasPassed(receipt));
    if (uncleared && status === 'evidence' && plan.incident === undefined)
        core/* setFailed */.C1((0,terminal/* formatVerdictLine */.nb)(uncleared.receipt));
    else if (uncleared?.isResultMissing)
        core/* error */.z3((0,terminal/* formatVerdictLine */.nb)(uncleared.receipt));
    else if (plan.reply !== null && !hasWriteAuthority(trigger))
        core/* setFailed */.C1((0,util_escape/* escapeControlCharacters */.F)(plan.reply));
}
/** Replaces any earlier success with an error status. Only warns on failure, so that the original error is reported. */
async function writeErrorStatus(desk, trigger, plan) {
    const sha = 'sha' in trigger ? trigger.sha : plan?.contexts[0]?.pull_request?.head;
    if (sha === undefined || !hasWriteAuthority(trigger))
        return;
    const description = "The desk could not decide. See this run's log, then comment /replay.";
    await writeStatus(desk, sha, { state: 'error', description, fingerprint: '' }).catch((error) => core/* warning */.$e(`The status could not be written: ${(0,util_escape/* escapeControlCharacters */.F)((0,errors/* getErrorMessage */.u1)(error))}`));
}
/** Evaluates the replay results and applies the decision. On any error, writes an error status and rethrows. */
async function runJudge(desk, trigger, plan, loadObservations) {
    try {
        if (!plan)
            throw new Error('The `plan` job did not finish, so nothing was decided. Its log says why.');
        await judgePlan(desk, trigger, plan, loadObservations);
    }
    catch (error) {
        await writeErrorStatus(desk, trigger, plan);
        throw error;
    }
}
/** Runs the desk's `judge` job: calls `runJudge` with the `plan` input and the artifacts of the replay jobs. */
async function runJudgeStep() {
    const trigger = getCurrentTrigger();
    const plan = readPlanInput();
    const desk = await createDesk(plan?.policy ?? (0,policy/* resolvePolicy */.n)(), plan?.how.workingDirectory ?? '.', trigger);
    await runJudge(desk, trigger, plan, createArtifactLoader(desk, inputs/* INPUTS */.m.getText('replay-result') ?? ''));
}

// EXTERNAL MODULE: ./node_modules/tinyglobby/dist/index.mjs + 1 modules
var tinyglobby_dist = __webpack_require__(73382);
// EXTERNAL MODULE: ./build/git/remote-source.js + 1 modules
var remote_source = __webpack_require__(72990);
// EXTERNAL MODULE: ./build/model/fault.js
var fault = __webpack_require__(16186);
;// CONCATENATED MODULE: ./build/ledger/store/branch.js
const BRANCH = 'replay-ledger';
const BRANCH_REF = `refs/heads/${BRANCH}`;
/** Resolves `ref`, or returns null. Reads only the commit, so the tree need not be fetched. */
async function readTip(git, ref) {
    const lines = await git.readLines(['for-each-ref', '--format=%(refname) %(objectname) %(tree)', ref]);
    const [, commit, tree] = lines.map((line) => line.split(' ')).find(([name]) => name === ref) ?? [];
    return commit && tree ? { commit, tree } : null;
}
async function isAncestor(git, ancestor, descendant) {
    return (await git.tryRun(['merge-base', '--is-ancestor', ancestor.commit, descendant.commit])).ok;
}
/** Runs `git ls-tree` with `args` appended, and returns each entry's object id and path. */
async function listTree(git, ...args) {
    const lines = await git.readRecords(['ls-tree', '-z', '--full-tree', ...args]);
    return lines.map((line) => {
        const tab = line.indexOf('\t');
        return { id: line.slice(0, tab).split(' ')[2] ?? '', path: line.slice(tab + 1) };
    });
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./build/ledger/store/clone.js






/** Git settings for connecting to a remote, including the credential that `actions/checkout` stores. */
const CONNECTION_KEYS = String.raw `^(http\.|credential\.|ssh\.|protocol\.|core\.(sshcommand|askpass)$)`;
/** The caller's repository. Only the local ledger branch and its objects are ever written. */
class Clone {
    git;
    objectFormat;
    constructor(git, objectFormat) {
        this.git = git;
        this.objectFormat = objectFormat;
    }
    static async open(base, directory) {
        const git = base.with({ cwd: (0,external_node_path_.resolve)(directory) });
        const format = (0,external_node_fs_.existsSync)(git.cwd) ? await git.tryReadText(['rev-parse', '--show-object-format']) : null;
        if (format === null)
            throw new errors/* UsageError */.eb(`${(0,util_format/* quoteText */.ol)(git.cwd)} is in no git repository. Run this inside one, or name one with --repo.`);
        // A relative origin URL resolves against the work tree root.
        const root = await git.tryReadText(['rev-parse', '--show-toplevel']);
        return new Clone(root ? git.with({ cwd: root }) : git, format);
    }
    readLocalTip() {
        return readTip(this.git, BRANCH_REF);
    }
    /** Returns the tip of the remote-tracking branch, as of the user's last fetch. */
    readTrackingTip() {
        return readTip(this.git, `refs/remotes/origin/${BRANCH}`);
    }
    async readRemote(operation) {
        const url = await this.git.tryReadText(['remote', 'get-url', ...(operation === 'push' ? ['--push'] : []), 'origin']);
        if (url === null)
            return null;
        const listing = await this.git.tryReadText([
            'config',
            '--local',
            '--includes',
            '-z',
            '--get-regexp',
            CONNECTION_KEYS,
        ]);
        const settings = (listing ?? '')
            .split('\0')
            .filter(Boolean)
            .map((item) => {
            const [key = '', ...value] = item.split('\n');
            return [key, value.length === 0 ? 'true' : value.join('\n')];
        });
        const address = (0,remote_source/* isRemoteAddress */.jV)(url) ? url : (0,external_node_path_.resolve)(this.git.cwd, url);
        return { address, objectFormat: this.objectFormat, settings };
    }
    async isLedgerCheckedOut() {
        return (await this.git.readLines(['worktree', 'list', '--porcelain'])).includes(`branch ${BRANCH_REF}`);
    }
    /** Updates the local branch to `commit`. Fails if it no longer points to `from`. */
    async moveLocalTip(from, commit) {
        await this.git.run(['update-ref', BRANCH_REF, commit, from?.commit ?? '']);
    }
}

// EXTERNAL MODULE: ./build/git/git.js + 1 modules
var git_git = __webpack_require__(24433);
// EXTERNAL MODULE: ./build/git/source.js
var source = __webpack_require__(75762);
;// CONCATENATED MODULE: ./build/ledger/store/origin.js







const STALL_TIMEOUT_MS = 60_000;
/**
 * Applied only to fetches, so that no other git command lazily downloads filtered objects. Negotiation is off, or the
 * server would assume that we have the trees of each commit that we have.
 */
const WITHOUT_TREES = [
    ['remote.origin.promisor', 'true'],
    ['remote.origin.partialCloneFilter', 'tree:0'],
    ['fetch.negotiationAlgorithm', 'noop'],
];
/** Enables filters for a remote on the local file system, which has no server configuration. */
const FILTERING_UPLOAD = ['remote.origin.uploadpack', 'git -c uploadpack.allowFilter=true upload-pack'];
/** The remote ledger, fetched into a temporary repository so that the caller's never becomes shallow or partial. */
class Origin {
    git;
    online;
    constructor(git, online) {
        this.git = git;
        this.online = online;
    }
    static async open(base, { address, token, objectFormat, settings }) {
        const cwd = (0,external_node_path_.join)(base.cwd, 'ledger.git');
        await base.run(['init', '--quiet', '--bare', '--template=', `--object-format=${objectFormat}`, cwd]);
        const isOnDisk = !(0,remote_source/* isRemoteAddress */.jV)(address) || address.startsWith('file:');
        const git = base.with({ cwd });
        const online = git.withConfig([
            ...settings,
            ...(0,remote_source/* createCredentialConfig */.er)(address, token),
            ...(isOnDisk ? [FILTERING_UPLOAD] : []),
            ['remote.origin.url', (0,source/* stripCredentials */.PH)(address)],
        ]);
        return new Origin(git, online.with({ stallMs: STALL_TIMEOUT_MS }));
    }
    /** Fetches every record, with or without the history. Null if there is no ledger. */
    fetch(extent) {
        return this.#fetchBranch(this.online, extent === 'tip' ? ['--depth=1'] : []);
    }
    /** Fetches what an append needs: the last commit, its root tree and the trees of `directories`, but no blobs. */
    async fetchDirectories(directories) {
        const tip = await this.#fetchBranch(this.online.withConfig(WITHOUT_TREES), ['--depth=1', '--filter=tree:0']);
        if (!tip)
            return null;
        await this.fetchObjects([tip.tree]);
        const root = await listTree(this.git, tip.tree);
        await this.fetchObjects(root.filter(({ path }) => directories.includes(path)).map(({ id }) => id));
        return tip;
    }
    /** Fetches the objects `ids`, without the objects that they reference. */
    async fetchObjects(ids) {
        if (ids.length === 0)
            return;
        const args = [...remote_source/* FETCH_ARGS */.xw, '--filter=tree:0', '--no-write-fetch-head', '--stdin', 'origin'];
        await this.online.withConfig(WITHOUT_TREES).run(args, { input: (0,git_git/* encodeLines */.m3)(ids) });
    }
    /** Pushes without force, so it fails unless the remote branch still points to the parent of `commit`. */
    async push(commit) {
        const args = ['push', '--progress', '--no-thin', '--no-signed', 'origin', `${commit}:${BRANCH_REF}`];
        const result = await this.online.tryRun(args);
        if (result.ok)
            return;
        const reason = /\[(?:remote )?rejected\].*\((.+)\)/.exec(result.stderr)?.[1] ?? (0,git_git/* getGitErrorMessage */.k5)(result);
        throw new fault/* InfrastructureError */.EN('git_failed', `The push to ${BRANCH} failed: ${(0,util_format/* quoteText */.ol)(reason)}.`);
    }
    async #fetchBranch(git, flags) {
        const args = [...remote_source/* FETCH_ARGS */.xw, ...flags, 'origin', `+${BRANCH_REF}:${BRANCH_REF}`];
        const result = await git.tryRun(args);
        if (result.ok)
            return readTip(this.git, BRANCH_REF);
        if (remote_source/* NO_SUCH_OBJECT */.Q_.test(result.stderr))
            return null;
        throw git.createError(args, result);
    }
}

;// CONCATENATED MODULE: ./build/ledger/ledger.js
var ledger_addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
    if (value !== null && value !== void 0) {
        if (typeof value !== "object" && typeof value !== "function") throw new TypeError("Object expected.");
        var dispose, inner;
        if (async) {
            if (!Symbol.asyncDispose) throw new TypeError("Symbol.asyncDispose is not defined.");
            dispose = value[Symbol.asyncDispose];
        }
        if (dispose === void 0) {
            if (!Symbol.dispose) throw new TypeError("Symbol.dispose is not defined.");
            dispose = value[Symbol.dispose];
            if (async) inner = dispose;
        }
        if (typeof dispose !== "function") throw new TypeError("Object not disposable.");
        if (inner) dispose = function() { try { inner.call(this); } catch (e) { return Promise.reject(e); } };
        env.stack.push({ value: value, dispose: dispose, async: async });
    }
    else if (async) {
        env.stack.push({ async: true });
    }
    return value;
};
var ledger_disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
    return function (env) {
        function fail(e) {
            env.error = env.hasError ? new SuppressedError(e, env.error, "An error was suppressed during disposal.") : e;
            env.hasError = true;
        }
        var r, s = 0;
        function next() {
            while (r = env.stack.pop()) {
                try {
                    if (!r.async && s === 1) return s = 0, env.stack.push(r), Promise.resolve().then(next);
                    if (r.dispose) {
                        var result = r.dispose.call(r.value);
                        if (r.async) return s |= 2, Promise.resolve(result).then(next, function(e) { fail(e); return next(); });
                    }
                    else s |= 1;
                }
                catch (e) {
                    fail(e);
                }
            }
            if (s === 1) return env.hasError ? Promise.reject(env.error) : Promise.resolve();
            if (env.hasError) throw env.error;
        }
        return next();
    };
})(typeof SuppressedError === "function" ? SuppressedError : function (error, suppressed, message) {
    var e = new Error(message);
    return e.name = "SuppressedError", e.error = error, e.suppressed = suppressed, e;
});






const NO_LEDGER = `There is no ledger: no branch ${BRANCH} was found, here or on origin. Start one with \`replay-receipt ledger add RECEIPT --push\`, or name another remote's URL with --repo.`;
/** Access to a repository's ledger branch: in a clone, on its origin, or at a URL. */
class Ledger {
    session;
    clone;
    repository;
    constructor(session, clone, repository) {
        this.session = session;
        this.clone = clone;
        this.repository = repository;
    }
    /** Null for a clone that has no origin. */
    async openOrigin(operation) {
        const remote = await (this.clone ? this.clone.readRemote(operation) : this.#getUrlRemote());
        return remote && Origin.open(this.session.git, remote);
    }
    /** Fetches origin's branch, and returns it with the local branch. A missing branch is null. */
    async loadBranches(extent) {
        const origin = await this.openOrigin('fetch');
        const [originTip, localTip] = [await origin?.fetch(extent), await this.clone?.readLocalTip()];
        return {
            openOrigin: origin && originTip ? { name: `origin/${BRANCH}`, git: origin.git, tip: originTip } : null,
            local: this.clone && localTip ? { name: BRANCH, git: this.clone.git, tip: localTip } : null,
        };
    }
    async #getUrlRemote() {
        const head = await (await this.session.openSource()).getDefaultBranch();
        return { ...this.repository, objectFormat: head?.commit.length === 64 ? 'sha256' : 'sha1', settings: [] };
    }
}
/** Opens the ledger, runs `callback` and cleans up. Appends `advice` to the message of an infrastructure error. */
async function withLedger(runtime, repository, advice, callback) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const session = ledger_addDisposableResource(env_1, new replay_session/* Session */.N(runtime, repository), false);
        try {
            const clone = (0,remote_source/* isRemoteAddress */.jV)(repository.address) ? null : await Clone.open(session.git, repository.address);
            return await callback(new Ledger(session, clone, repository));
        }
        catch (error) {
            throw error instanceof fault/* InfrastructureError */.EN
                ? new fault/* InfrastructureError */.EN(error.kind, `${error.message} ${advice}`)
                : error;
        }
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        ledger_disposeResources(env_1);
    }
}
const READ_ADVICE = 'The ledger was not read. Check that origin answers and that you may read it, then run this again.';

// EXTERNAL MODULE: ./build/workspace/user-files.js
var user_files = __webpack_require__(45777);
// EXTERNAL MODULE: ./build/util/text.js
var util_text = __webpack_require__(63506);
;// CONCATENATED MODULE: ./build/ledger/record.js






const isReceipt = (record) => record.schema === schema/* RECEIPT_SCHEMA */.RJ;
/** The branch may also contain other files, such as a README. */
const isRecordPath = (path) => path.endsWith('.json');
/** Returns a record's path. Sharding into 256 directories lets an append rewrite one small tree. */
function getRecordPath({ digest }) {
    const hex = digest.replace('sha256:', '');
    return `${hex.slice(0, 2)}/${hex}.json`;
}
function verifyRecord(data) {
    const schema = (0,json/* isRecord */.u)(data) ? String(data['schema']) : '';
    if (Number(/^replay-(?:receipt|event)\/v(\d+)$/.exec(schema)?.[1]) > 1) {
        return {
            problem: `Its schema, ${(0,util_format/* quoteText */.ol)(schema)}, is newer than this version. Upgrade replay-receipt.`,
            isNewer: true,
        };
    }
    if (schema === EVENT_SCHEMA) {
        const event = validateDeskEvent(data);
        return event ? { record: event, data } : { problem: 'It is a desk event that is malformed or was changed.' };
    }
    const result = (0,parse/* validateReceipt */.Rs)(data);
    return result.receipt ? { record: result.receipt, data } : result;
}
/** Parses and verifies a receipt or a desk event. Returns a `problem` instead of throwing. */
function parseLedgerRecord(text) {
    try {
        const parsed = verifyRecord((0,json/* parseJson */.q)(text));
        const isUndated = parsed.record && Number.isNaN(Date.parse(parsed.record.created_at));
        return isUndated ? { problem: 'Its `created_at` is not a time.' } : parsed;
    }
    catch (error) {
        return { problem: `It is not readable JSON: ${(0,util_format/* truncate */.xv)((0,errors/* getErrorMessage */.u1)(error), 200)}.` };
    }
}
/** Serializes a valid record for storage. Passes a parse error through. */
function toLedgerEntry(parsed) {
    if (!parsed.record)
        return parsed;
    return { path: getRecordPath(parsed.record), text: `${JSON.stringify(parsed.data, null, 2)}\n` };
}

;// CONCATENATED MODULE: ./build/ledger/record-files.js





/** Turns a local run's receipt into an error: it covers uncommitted work, which the ledger does not record. */
function rejectLocalRun(parsed) {
    const isLocalRun = parsed.record && isReceipt(parsed.record) && parsed.record.rehearsal;
    return isLocalRun
        ? { problem: 'It is a rehearsal. Commit the work, and replay it with `replay-receipt run`.' }
        : parsed;
}
function readRecordFile(path) {
    const bytes = (0,user_files/* readUserBytes */.p2)(path, 'record', schema/* MAX_RECEIPT_BYTES */.cs);
    try {
        return parseLedgerRecord((0,util_text/* decodeText */.g7)(bytes));
    }
    catch (error) {
        return { problem: (0,errors/* getErrorMessage */.u1)(error) };
    }
}
/** Reads the files at `paths`. Returns an entry for each valid record, and a message for each other file. */
function readRecordFiles(paths) {
    const entries = [];
    const rejections = [];
    for (const path of paths) {
        const entry = toLedgerEntry(rejectLocalRun(readRecordFile(path)));
        if ('problem' in entry)
            rejections.push(`${path} is not an intact receipt of a commit, nor an event. ${entry.problem}`);
        else
            entries.push(entry);
    }
    return { entries, rejections };
}

;// CONCATENATED MODULE: ./build/ledger/store/blobs.js




const NEWLINE = 0x0a;
/** Without these, git's memory grows with the pack that it reads. */
const SMALL_CACHES = [
    ['core.deltaBaseCacheLimit', '32m'],
    ['core.packedGitWindowSize', '8m'],
    ['core.packedGitLimit', '96m'],
];
/** Creates a chunk handler for the output of `cat-file --batch=%(objectsize)`. Buffers one record at a time. */
function createRecordSplitter(onRecord) {
    let header = '';
    let body = null;
    return (chunk) => {
        for (let offset = 0; offset < chunk.length;) {
            if (body) {
                const part = chunk.subarray(offset, offset + body.remaining);
                const fits = body.size <= schema/* MAX_RECEIPT_BYTES */.cs;
                if (fits)
                    body.parts.push(part);
                offset += part.length;
                body.remaining -= part.length;
                if (body.remaining > 0)
                    return;
                const tooLarge = { problem: `It is over the limit of ${(0,util_format/* formatBytes */.z3)(schema/* MAX_RECEIPT_BYTES */.cs)}.` };
                onRecord(fits ? parseLedgerRecord(Buffer.concat(body.parts).toString()) : tooLarge);
                body = null;
            }
            else {
                const end = chunk.indexOf(NEWLINE, offset);
                header += chunk.toString('latin1', offset, end < 0 ? chunk.length : end);
                if (end < 0)
                    return;
                offset = end + 1;
                // A newline follows the content.
                if (/^\d+$/.test(header))
                    body = { size: Number(header), remaining: Number(header) + 1, parts: [] };
                else
                    onRecord({ problem: 'Git does not have its content.' });
                header = '';
            }
        }
    };
}
/** Parses the blob of each of `files` and passes it to `visit`, in order, using one git process. */
async function readRecords(git, files, visit) {
    let index = 0;
    const onOutput = createRecordSplitter((parsed) => {
        const file = files[index++];
        if (file)
            visit(file, parsed);
    });
    const input = (0,git_git/* encodeLines */.m3)(files.map(({ id }) => id));
    await git
        .withConfig(SMALL_CACHES)
        .run(['cat-file', '--buffer', '--batch=%(objectsize)'], { input, onOutput, isLongRunning: true });
}

;// CONCATENATED MODULE: ./build/ledger/store/commit.js





/** A CI runner has no git identity. */
const COMMITTER = 'Replay Receipt <ledger@replay-receipt.invalid>';
const TEMP_REF = 'refs/replay-ledger-draft';
/** Lists the distinct parent directories of the paths of `entries`. */
const listDirectories = (entries) => [...new Set(entries.map(({ path }) => (0,external_node_path_.dirname)(path)))];
/**
 * Finds the `entries` that are absent from `tip` or damaged there. Reads only their directories and stored copies,
 * and first calls `fetch` with the blob ids of those copies.
 */
async function findMissingEntries(git, tip, entries, fetch) {
    if (!tip || entries.length === 0)
        return { absent: entries, damaged: [] };
    const paths = new Set(entries.map(({ path }) => path));
    const files = await listTree(git, tip.tree, '--', ...listDirectories(entries).map((directory) => `${directory}/`));
    const copies = files.filter(({ path }) => paths.has(path));
    const isIntact = new Map();
    await fetch?.(copies.map(({ id }) => id));
    await readRecords(git, copies, ({ path }, { record }) => isIntact.set(path, !!record && getRecordPath(record) === path));
    return {
        absent: entries.filter(({ path }) => !isIntact.has(path)),
        damaged: entries.filter(({ path }) => isIntact.get(path) === false),
    };
}
/** Creates a commit on `parent` that adds `entries`, and returns its id. Uses no index or work tree, and no ref. */
function commitEntries(git, parent, entries) {
    const formatData = (text) => `data ${Buffer.byteLength(text)}\n${text}`;
    const script = [
        `commit ${TEMP_REF}\nmark :1\ncommitter ${COMMITTER} now`,
        formatData(`Add ${(0,util_format/* pluralize */.td)(entries.length, 'record')}\n`),
        ...(parent ? [`from ${parent.commit}`] : []),
        ...entries.map(({ path, text }) => `M 100644 inline ${path}\n${formatData(text)}`),
        `\nget-mark :1\nreset ${TEMP_REF}\n`,
    ];
    return git.readText(['fast-import', '--quiet', '--date-format=now'], { input: Buffer.from(script.join('\n')) });
}

;// CONCATENATED MODULE: ./build/ledger/store/race.js


const MAX_ATTEMPTS = 100;
const MAX_FAILURES_PER_PARENT = 4;
const MAX_WAIT_MS = 20_000;
/**
 * Retries `write` with backoff after a concurrent update. `write` reports its parent commit to `setParent`. Servers
 * word a conflict in many ways, so it is detected by a changed parent; repeated failures on one parent are rethrown.
 */
async function retryOnRace(signal, write) {
    let parent;
    let failureCount = 0;
    const setParent = (commit) => {
        if (commit !== parent)
            failureCount = 0;
        parent = commit;
    };
    for (let attempt = 1;; attempt++) {
        const started = performance.now();
        try {
            return await write(setParent);
        }
        catch (error) {
            if (!(error instanceof fault/* InfrastructureError */.EN) ||
                ++failureCount === MAX_FAILURES_PER_PARENT ||
                attempt === MAX_ATTEMPTS)
                throw error;
        }
        // Writers conflict when their attempts overlap, so the backoff is a multiple of one attempt's duration.
        const maxDelayMs = Math.min(MAX_WAIT_MS, (performance.now() - started) * 2 ** attempt);
        await (0,promises_.setTimeout)(Math.random() * maxDelayMs, undefined, { signal });
    }
}

;// CONCATENATED MODULE: ./build/ledger/add.js









const deduplicateEntries = (entries) => [
    ...new Map(entries.map((entry) => [entry.path, entry])).values(),
];
function createAddResult({ absent, damaged }, entryCount, branch) {
    const existingCount = entryCount - absent.length - damaged.length;
    const sentences = [
        `${absent.length === 0 ? 'Nothing added' : `Added ${(0,util_format/* pluralize */.td)(absent.length, 'record')}`} to ${branch}.`,
        ...(damaged.length > 0 ? [`Restored ${(0,util_format/* pluralize */.td)(damaged.length, 'damaged record')}.`] : []),
        ...(existingCount > 0 ? [`${existingCount} ${existingCount === 1 ? 'was' : 'were'} there already.`] : []),
    ];
    const warnings = damaged.map(({ path }) => `The stored copy of ${(0,util_format/* quoteText */.ol)(path)} was damaged. \`replay-receipt ledger verify\` names the commit that did it.`);
    return { outcome: sentences.join(' '), warnings };
}
async function commitLocally({ clone, session }, entries) {
    if (!clone)
        throw new errors/* UsageError */.eb('A repository that is given by its URL has no local branch. Add --push.');
    if (await clone.isLedgerCheckedOut())
        throw new errors/* UsageError */.eb(`${BRANCH} is checked out, so a commit would move HEAD. Switch to another branch, or add --push.`);
    const { git } = clone;
    const candidates = deduplicateEntries(entries);
    const known = await clone.readTrackingTip();
    const missing = await retryOnRace(session.runtime.signal, async (setParent) => {
        const local = await clone.readLocalTip();
        setParent(local?.commit);
        const parent = known && (!local || (await isAncestor(git, local, known))) ? known : local;
        const missingInParent = await findMissingEntries(git, parent, candidates);
        const missingInOrigin = await findMissingEntries(git, known, missingInParent.absent);
        const [absent, damaged] = [missingInOrigin.absent, [...missingInParent.damaged, ...missingInOrigin.damaged]];
        const pending = [...absent, ...damaged];
        if (pending.length > 0)
            await clone.moveLocalTip(local, await commitEntries(git, parent, pending));
        return { absent, damaged };
    });
    return createAddResult(missing, candidates.length, `the local branch ${BRANCH}`);
}
/** Reads the local branch's records that origin is not known to have. */
async function readUnsentRecords(clone, origin) {
    const entries = [];
    const warnings = [];
    const local = await clone.readLocalTip();
    if (!local)
        return { entries, warnings };
    const files = (await listTree(clone.git, '-r', local.tree)).filter(({ path }) => isRecordPath(path));
    const known = await clone.readTrackingTip();
    // The remote-tracking branch is stale if origin has changed since the last fetch.
    const isCurrent = known && known.commit === (await origin.fetchDirectories([]))?.commit;
    const sent = new Set((isCurrent ? await listTree(clone.git, '-r', known.tree) : []).map(({ id }) => id));
    const unsent = files.filter(({ id }) => !sent.has(id));
    await readRecords(clone.git, unsent, ({ path }, parsed) => {
        const entry = toLedgerEntry(rejectLocalRun(parsed));
        if ('problem' in entry)
            warnings.push(`The local record ${(0,util_format/* quoteText */.ol)(path)} was not sent. ${entry.problem} See \`replay-receipt ledger verify\`.`);
        else
            entries.push(entry);
    });
    return { entries, warnings };
}
async function pushToOrigin(ledger, entries) {
    const { clone, session } = ledger;
    const origin = await ledger.openOrigin('push');
    if (!origin)
        throw new errors/* UsageError */.eb('There is no remote named origin. Add one with `git remote add`, or leave out --push.');
    const unsent = clone ? await readUnsentRecords(clone, origin) : { entries: [], warnings: [] };
    const candidates = deduplicateEntries([...entries, ...unsent.entries]);
    const missing = await retryOnRace(session.runtime.signal, async (setParent) => {
        const tip = await origin.fetchDirectories(listDirectories(candidates));
        setParent(tip?.commit);
        const { absent, damaged } = await findMissingEntries(origin.git, tip, candidates, (ids) => origin.fetchObjects(ids));
        const pending = [...absent, ...damaged];
        if (pending.length > 0)
            await origin.push(await commitEntries(origin.git, tip, pending));
        return { absent, damaged };
    });
    const { outcome, warnings } = createAddResult(missing, candidates.length, `origin/${BRANCH}`);
    return { outcome, warnings: [...unsent.warnings, ...warnings] };
}
/** Adds `entries` in one commit to origin's ledger branch or the local one. Valid stored copies are not rewritten. */
function addToLedger(runtime, repository, entries, destination) {
    const advice = destination === 'origin'
        ? `Check that origin answers and that you may push to ${BRANCH} (a workflow needs \`contents: write\`)`
        : 'Check that the repository is writable and that no other git process holds a lock';
    return withLedger(runtime, repository, `The records were not added. ${advice}, then add them again.`, (ledger) => destination === 'origin' ? pushToOrigin(ledger, entries) : commitLocally(ledger, entries));
}

// EXTERNAL MODULE: ./build/model/test-facts.js
var test_facts = __webpack_require__(28730);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./build/ledger/statistics/attempts.js



/** Hashes `parts` to a fixed-size map key, so that memory does not grow with command length. */
function computeKey(...parts) {
    return (0,external_node_crypto_.createHash)('sha256').update(JSON.stringify(parts)).digest().toString('base64', 0, 15);
}
const normalizeLogin = (login) => (0,model_people/* canonicalizeLogin */.mZ)(login ?? '');
/** Reduces `receipt` to the fields that the ledger's statistics use. */
function toAttempt(receipt) {
    const { claim, verdict, findings, review, created_at } = receipt;
    const ticket = claim.ticket?.replace(/^#/, '') ?? null;
    const isRepro = claim.kind === 'repro';
    return {
        timestamp: Date.parse(created_at),
        verdict,
        needsLook: verdict === 'cleared' && findings.some(({ attention }) => attention === true),
        isUnaccepted: (0,model_review/* needsReview */.mF)(receipt),
        acceptedCount: review?.accepted.length ?? 0,
        // A `repro` claims that the command fails, so it must not replace a refuted `pass` claim.
        claim: computeKey(ticket, claim.sha?.toLowerCase(), claim.command, String(isRepro)),
        // A `repro` demonstrates a defect, and does not complete the ticket.
        ticket: ticket === null || isRepro ? null : computeKey(ticket),
    };
}
/** Compares by code unit, so that the order is the same in every locale. */
const compareStrings = (a, b) => Number(a > b) - Number(a < b);
const computePercent = (part, total) => total === 0 ? null : Math.round((1000 * part) / total) / 10;
const isDecided = ({ verdict }) => verdict === 'cleared' || verdict === 'held';
const attempts_isCleared = ({ verdict, isUnaccepted }) => verdict === 'cleared' && !isUnaccepted;
// Records are unordered, so equal timestamps need a tie-break: the attempt that did not clear wins. An acceptance
// copies a receipt with its timestamp, so of two attempts that passed, the one with more acceptances wins.
function winsTie(attempt, current) {
    const hasPassed = ({ verdict, isUnaccepted }) => verdict === 'cleared' || isUnaccepted;
    if (!hasPassed(attempt) || !hasPassed(current))
        return !hasPassed(attempt);
    return attempt.acceptedCount === current.acceptedCount
        ? attempt.isUnaccepted
        : attempt.acceptedCount > current.acceptedCount;
}
function shouldSupersede(attempt, current) {
    if (isDecided(attempt) !== isDecided(current))
        return isDecided(attempt);
    return attempt.timestamp === current.timestamp ? winsTie(attempt, current) : attempt.timestamp > current.timestamp;
}
function isEarlier(attempt, current) {
    return attempt.timestamp === current.timestamp ? winsTie(attempt, current) : attempt.timestamp < current.timestamp;
}
function keepPreferred(attempts, key, attempt, isPreferred) {
    const current = attempts.get(key);
    if (!current || isPreferred(attempt, current))
        attempts.set(key, attempt);
}
/** Counts outcomes. `claims` has one attempt per claim: the one that decides it. */
function countOutcomes(claims) {
    const [decided, reproduced] = [claims.filter(isDecided).length, claims.filter(attempts_isCleared).length];
    const unaccepted = claims.filter(({ isUnaccepted }) => isUnaccepted).length;
    return {
        claims: claims.length,
        reproduced,
        unaccepted,
        refuted: decided - reproduced - unaccepted,
        not_decided: claims.length - decided,
        reproduced_percent: computePercent(reproduced, decided),
    };
}
/** Aggregates the attempts of one claimant, or of all. */
class AttemptAggregator {
    since;
    #attempts = 0;
    #claims = new Map();
    #neededLook = new Set();
    #tickets = new Map();
    constructor(since) {
        this.since = since;
    }
    /** Pass attempts before `since` too, or the rerun of an older ticket would count as its first attempt. */
    add(attempt) {
        if (attempt.ticket !== null)
            keepPreferred(this.#tickets, attempt.ticket, attempt, isEarlier);
        if (attempt.timestamp < this.since)
            return;
        this.#attempts++;
        if (attempt.needsLook)
            this.#neededLook.add(attempt.claim);
        keepPreferred(this.#claims, attempt.claim, attempt, shouldSupersede);
    }
    get claims() {
        return [...this.#claims.values()];
    }
    getMetrics() {
        const tickets = [...this.#tickets.values()].filter(({ timestamp }) => timestamp >= this.since);
        const firstTime = tickets.filter(attempts_isCleared).length;
        return {
            attempts: this.#attempts,
            ...countOutcomes(this.claims),
            tickets: tickets.length,
            first_time: firstTime,
            first_time_percent: computePercent(firstTime, tickets.length),
            needed_look: this.#neededLook.size,
        };
    }
}

;// CONCATENATED MODULE: ./build/ledger/statistics/flaky.js



const FLAKY_RULES = new Set(['flaky', 'passed_on_retry']);
/** Finds commands that both pass and fail at one commit, across receipts or within one. */
class FlakyCommands {
    #passed = new Map();
    #flakyCommits = new Map();
    add({ claim: { command, sha }, run, tests, verdict, findings, checkout }) {
        if (!run || command === null || verdict === 'inconclusive')
            return;
        const key = computeKey(sha, command, checkout.working_directory);
        const passed = (0,trial/* isSuccessfulExit */.$k)(run) && !(0,test_facts/* hasReportedFailure */._j)(tests, null);
        const hasConflict = this.#passed.get(key) === !passed;
        this.#passed.set(key, passed);
        if (hasConflict || findings.some(({ rule }) => FLAKY_RULES.has(rule)))
            this.#flakyCommits.set(command, (this.#flakyCommits.get(command) ?? new Set()).add(sha));
    }
    list() {
        return [...this.#flakyCommits]
            .map(([command, { size }]) => ({ command, commits: size }))
            .toSorted((a, b) => b.commits - a.commits || compareStrings(a.command, b.command));
    }
}

;// CONCATENATED MODULE: ./build/ledger/statistics/pairs.js

/** A single confirmation in each direction is not reported. */
const MIN_CLAIMS_EACH_WAY = 2;
/** Finds pairs of people whose claims are confirmed only by each other. */
class Pairs {
    /** Null once a claimant has had a second owner. */
    #soleOwners = new Map();
    add({ claim, owner_confirmed }, claimKey) {
        const [claimant, owner] = [normalizeLogin(claim.claimant), normalizeLogin(claim.owner)];
        if (!owner_confirmed || !claimant || !owner || claimant === owner)
            return;
        const sole = this.#soleOwners.get(claimant);
        if (sole === undefined)
            this.#soleOwners.set(claimant, { owner, claims: new Set([claimKey]) });
        else if (sole?.owner === owner)
            sole.claims.add(claimKey);
        else
            this.#soleOwners.set(claimant, null);
    }
    list() {
        const pairs = [...this.#soleOwners].flatMap(([claimant, forward]) => {
            const reverse = forward && claimant < forward.owner ? this.#soleOwners.get(forward.owner) : null;
            if (!forward || reverse?.owner !== claimant)
                return [];
            const isRepeated = Math.min(forward.claims.size, reverse.claims.size) >= MIN_CLAIMS_EACH_WAY;
            return isRepeated
                ? [{ people: [claimant, forward.owner], claims: forward.claims.size + reverse.claims.size }]
                : [];
        });
        return pairs.toSorted((a, b) => b.claims - a.claims || compareStrings(a.people[0], b.people[0]));
    }
}

;// CONCATENATED MODULE: ./build/ledger/since.js


const since_DAY_MS = 24 * 3_600_000;
const DATE_OR_TIME = /^(\d{4}-\d\d-\d\d)(T\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d))?$/;
/** `Date` rolls 30 February over into March. */
const isValidDate = (day) => new Date(day).toJSON()?.startsWith(day) ?? false;
/** Parses a UTC date, a time with its zone, or days or weeks before `now` (`30d`, `12w`). Errors name `label`. */
function parseSince(text, label, now = new Date()) {
    if (text === undefined)
        return null;
    const [, amount, unit] = /^(\d{1,5})([dw])$/.exec(text) ?? [];
    if (amount)
        return new Date(now.getTime() - Number(amount) * (unit === 'w' ? 7 : 1) * since_DAY_MS);
    const day = DATE_OR_TIME.exec(text)?.[1];
    if (day && isValidDate(day) && !Number.isNaN(Date.parse(text)))
        return new Date(text);
    throw new errors/* UsageError */.eb(`${label} is ${(0,util_format/* quoteText */.ol)(text)}. Give a day, a time or a span, such as 2026-01-31, 2026-01-31T09:00Z, 30d or 12w.`);
}

;// CONCATENATED MODULE: ./build/ledger/statistics/weeks.js


const WEEK_MS = 7 * since_DAY_MS;
const EPOCH_MONDAY = Date.UTC(1970, 0, 5);
const getWeekStart = (time) => EPOCH_MONDAY + Math.floor((time - EPOCH_MONDAY) / WEEK_MS) * WEEK_MS;
const summarizeWeek = (monday, claims) => ({
    week: new Date(monday).toISOString().slice(0, 10),
    ...countOutcomes(claims),
});
/** Counts outcomes by the week of each claim's deciding attempt, oldest first. Omits weeks without claims. */
function summarizeWeeks(claims) {
    const weeks = Map.groupBy(claims, (claim) => getWeekStart(claim.timestamp));
    return [...weeks].toSorted(([a], [b]) => a - b).map(([monday, attempts]) => summarizeWeek(monday, attempts));
}
/** Returns the last `count` consecutive weeks at most, inserting empty weeks so that a chart's axis is linear. */
function getLatestWeeks(weeks, count) {
    const byMonday = new Map(weeks.map((week) => [Date.parse(week.week), week]));
    const mondays = [...byMonday.keys()];
    const [first, last] = [mondays[0], mondays.at(-1)];
    if (first === undefined || last === undefined)
        return [];
    return Array.from({ length: count }, (_, index) => last - (count - 1 - index) * WEEK_MS)
        .filter((monday) => monday >= first)
        .map((monday) => byMonday.get(monday) ?? summarizeWeek(monday, []));
}

;// CONCATENATED MODULE: ./build/ledger/statistics/statistics.js





/** Aggregates records in any order. Keeps a few small values per claim instead of its receipts. */
class Statistics {
    since;
    #totals;
    #claimants = new Map();
    #holds = new Map();
    #flaky = new FlakyCommands();
    #pairs = new Pairs();
    #events = [];
    constructor(since) {
        this.since = since;
        this.#totals = new AttemptAggregator(since);
    }
    add(record) {
        if (isReceipt(record))
            return this.#addReceipt(record);
        const { type, created_at, ticket, sha, by, reason, run_url } = record;
        if (Date.parse(created_at) >= this.since)
            this.#events.push({ type, created_at, ticket, sha, by, reason, run_url });
    }
    getSummary() {
        const totals = this.#totals.getMetrics();
        const countEvents = (eventType) => this.#events.filter(({ type }) => type === eventType).length;
        return {
            receipts: totals.attempts,
            totals,
            claimants: [...this.#claimants.values()]
                .map(({ displayName, aggregator }) => ({ claimant: displayName || null, ...aggregator.getMetrics() }))
                .filter(({ attempts }) => attempts > 0)
                .toSorted((a, b) => b.claims - a.claims || compareStrings(a.claimant ?? '', b.claimant ?? '')),
            weeks: summarizeWeeks(this.#totals.claims),
            rules: [...this.#holds]
                .map(([rule, attempts]) => ({ rule, attempts }))
                .toSorted((a, b) => b.attempts - a.attempts || compareStrings(a.rule, b.rule)),
            flaky_commands: this.#flaky.list(),
            pairs: this.#pairs.list(),
            overrides: countEvents('override'),
            freezes: countEvents('freeze'),
            reopened: countEvents('reopened'),
            merged: countEvents('merged'),
            events: this.#events.toSorted((a, b) => Date.parse(b.created_at) - Date.parse(a.created_at)),
        };
    }
    #addReceipt(receipt) {
        const attempt = toAttempt(receipt);
        this.#totals.add(attempt);
        this.#getAggregator(receipt.claim.claimant ?? '').add(attempt);
        if (attempt.timestamp < this.since)
            return;
        const holds = new Set(receipt.findings.filter(({ level }) => level === 'hold').map(({ rule }) => rule));
        for (const rule of holds)
            this.#holds.set(rule, (this.#holds.get(rule) ?? 0) + 1);
        this.#flaky.add(receipt);
        this.#pairs.add(receipt, attempt.claim);
    }
    #getAggregator(login) {
        const claimant = this.#claimants.get(normalizeLogin(login)) ?? {
            displayName: login,
            aggregator: new AttemptAggregator(this.since),
        };
        // Choose the displayed login independently of record order. This comparison prefers lower case.
        if (login > claimant.displayName)
            claimant.displayName = login;
        this.#claimants.set(normalizeLogin(login), claimant);
        return claimant.aggregator;
    }
}

;// CONCATENATED MODULE: ./build/ledger/report.js






const REPORT_SCHEMA = 'replay-ledger-report/v1';
/** Computes statistics from `since` over the local and remote ledger branches, counting each record once. */
function createLedgerReport(runtime, repository, since) {
    return withLedger(runtime, repository, READ_ADVICE, async (ledger) => {
        const copies = Object.values(await ledger.loadBranches('tip')).filter((copy) => copy !== null);
        const statistics = new Statistics(since?.getTime() ?? -Infinity);
        const skipped = [];
        const [readBlobs, digests] = [new Set(), new Set()];
        for (const { git, tip } of copies) {
            const files = (await listTree(git, '-r', tip.tree)).filter(({ path, id }) => isRecordPath(path) && !readBlobs.has(id));
            await readRecords(git, files, ({ path, id }, stored) => {
                const parsed = rejectLocalRun(stored);
                readBlobs.add(id);
                if (!parsed.record)
                    skipped.push({ path, problem: parsed.problem });
                else if (!digests.has(parsed.record.digest)) {
                    digests.add(parsed.record.digest);
                    statistics.add(parsed.record);
                }
            });
        }
        const branches = copies.map(({ name }) => name);
        return { schema: REPORT_SCHEMA, branches, since: since?.toISOString() ?? null, ...statistics.getSummary(), skipped };
    });
}

;// CONCATENATED MODULE: ./build/ledger/store/history.js
/** Lists every file change on a branch, oldest first. A merge is diffed against each parent. */
async function listChanges({ git, tip }) {
    const commits = await git.run(['rev-list', '--reverse', '--topo-order', tip.commit], { isLongRunning: true });
    const args = ['diff-tree', '--stdin', '-z', '-r', '-m', '--root', '--raw', '--no-renames', '--no-abbrev'];
    const fields = await git.readRecords(args, { input: commits, isLongRunning: true });
    const changes = [];
    let commit = '';
    for (let index = 0; index < fields.length; index++) {
        const field = fields[index] ?? '';
        if (field.startsWith(':')) {
            const [, , , id = '', status = ''] = field.split(' ');
            changes.push({ commit, status, id, path: fields[++index] ?? '' });
        }
        else
            commit = field;
    }
    return changes;
}

;// CONCATENATED MODULE: ./build/ledger/verify.js






const BREACH_ADVICE = 'Do not rely on these records as they stand. `git show COMMIT` says what changed; a ruleset can stop a force-push.';
async function auditBranches(copies) {
    // Sets, because the branches share commits and a merge repeats changes.
    const [breaches, paths, checked] = [new Set(), new Set(), new Set()];
    const newer = new Set();
    const warnings = [];
    const addBreach = ({ commit, path }, verb, detail = '') => void breaches.add(`Commit ${commit} ${verb} ${(0,util_format/* quoteText */.ol)(path)}. ${detail}`.trim());
    for (const copy of copies) {
        const unchecked = [];
        const previousCount = paths.size;
        for (const change of await listChanges(copy)) {
            const { status, path, id } = change;
            if (!isRecordPath(path))
                continue;
            paths.add(path);
            if (status !== 'A')
                addBreach(change, status === 'D' ? 'removed' : 'altered');
            else if (!checked.has(id + path))
                unchecked.push(change);
            checked.add(id + path);
        }
        if (copy !== copies[0] && paths.size > previousCount) {
            const count = (0,util_format/* pluralize */.td)(paths.size - previousCount, 'record');
            warnings.push(`Origin lacks ${count} of the local branch. If they were pushed before, origin was rewritten.`);
        }
        // A rewritten history shows an altered record as an added one.
        await readRecords(copy.git, unchecked, (change, parsed) => {
            if (parsed.record) {
                if (getRecordPath(parsed.record) !== change.path)
                    addBreach(change, 'added', 'Its name is not its digest.');
            }
            else if (parsed.isNewer) {
                warnings.push(`${(0,util_format/* quoteText */.ol)(change.path)} was not checked. ${parsed.problem}`);
                newer.add(change.path);
            }
            else
                addBreach(change, 'added', parsed.problem);
        });
    }
    return {
        records: paths.size - newer.size,
        branches: copies.map(({ name }) => name),
        breaches: [...breaches],
        warnings,
    };
}
/** Verifies that the ledger's history only adds valid records. Null if there is no ledger. */
function verifyLedger(runtime, repository) {
    return withLedger(runtime, repository, READ_ADVICE, async (ledger) => {
        const { openOrigin: origin, local } = await ledger.loadBranches('history');
        const known = await ledger.clone?.readTrackingTip();
        if (!origin && !local && !known)
            return null;
        const audit = await auditBranches([origin, local].filter((copy) => copy !== null));
        if (known && !(origin && (await isAncestor(origin.git, known, origin.tip)))) {
            const state = origin ? `was rewritten, and now stands at ${origin.tip.commit}` : 'was deleted';
            audit.breaches.push(`Commit ${known.commit}, which this clone fetched, is gone: origin/${BRANCH} ${state}.`);
        }
        return audit;
    });
}
function formatVerifiedLine({ records, branches }) {
    return `VERIFIED: ${(0,util_format/* pluralize */.td)(records, 'record')} on ${branches.join(' and ')}, and none was altered or removed.`;
}

;// CONCATENATED MODULE: ./build/ledger/views/sections.js


/** These limits keep the Markdown within the 1 MiB of a job summary. */
const [MAX_CLAIMANTS, MAX_ROWS, MAX_TEXT] = [200, 20, 120];
const createTextCell = (value) => ({ text: (0,util_format/* truncate */.xv)(value, MAX_TEXT) });
const formatPercent = (percent) => (percent === null ? '-' : `${percent.toFixed(1)}%`);
function createSection(title, header, items, toRow, limit = MAX_ROWS) {
    const rest = items.length > limit ? `And ${items.length - limit} more. \`--format json\` lists them all.` : null;
    return { title, header, rows: items.slice(0, limit).map(toRow), rest };
}
const OUTCOME_HEADER = ['Claims', 'Reproduced', 'Unaccepted', 'Refuted', 'Not decided', 'Share reproduced'];
/** Returns the counts of a table row in column order, followed by the percentage of reproduced claims. */
function getOutcomeCells({ claims, reproduced, unaccepted, refuted, not_decided, reproduced_percent, }) {
    return [claims, reproduced, unaccepted, refuted, not_decided, formatPercent(reproduced_percent)];
}
const formatFirstTime = ({ first_time, tickets, first_time_percent }) => tickets === 0 ? '-' : `${formatPercent(first_time_percent)} (${first_time} of ${tickets})`;
/** Formats the report's totals as sentences, which contain no user text. */
function formatHeadlines({ branches, since, receipts, totals, overrides, freezes, reopened, merged, }) {
    if (branches.length === 0)
        return [NO_LEDGER];
    const { claims, reproduced, unaccepted, refuted, not_decided, reproduced_percent } = totals;
    return [
        `${(0,util_format/* pluralize */.td)(receipts, 'attempt')} at ${(0,util_format/* pluralize */.td)(claims, 'claim')}${since ? ` since ${since}` : ''}, on ${branches.join(' and ')}.`,
        `${reproduced} reproduced, ${unaccepted} with unaccepted items, ${refuted} refuted, ${not_decided} not decided.`,
        ...(reproduced_percent === null
            ? []
            : [`Reproduced, of the decided claims: ${formatPercent(reproduced_percent)}.`]),
        `${(0,util_format/* pluralize */.td)(totals.needed_look, 'claim')} needed a look.`,
        ...(totals.tickets === 0 ? [] : [`Tickets that cleared first time: ${formatFirstTime(totals)}.`]),
        `${(0,util_format/* pluralize */.td)(overrides, 'override')}, ${(0,util_format/* pluralize */.td)(freezes, 'freeze')}, ${(0,util_format/* pluralize */.td)(reopened, 'reopened close')}${merged > 0 ? `, ${(0,util_format/* pluralize */.td)(merged, 'merge')} that bypassed the gate` : ''}.`,
    ];
}
/** Builds the report's tables, omitting empty ones. */
function buildSections(report) {
    return [
        createSection('By claimant', ['Claimant', 'Attempts', ...OUTCOME_HEADER, 'Cleared first time', 'Needed a look'], report.claimants, (row) => [
            row.claimant === null ? '(not named)' : createTextCell(row.claimant),
            row.attempts,
            ...getOutcomeCells(row),
            formatFirstTime(row),
            row.needed_look,
        ], MAX_CLAIMANTS),
        createSection('Rules that hold most', ['Rule', 'Attempts'], report.rules, ({ rule, attempts }) => [
            createTextCell(rule),
            attempts,
        ]),
        createSection('Flaky commands', ['Command', 'Commits'], report.flaky_commands, ({ command, commits }) => [
            createTextCell(command),
            commits,
        ]),
        createSection('Pairs who always confirm each other', ['One', 'The other', 'Claims'], report.pairs, ({ people, claims }) => [...people.map(createTextCell), claims]),
        createSection('Overrides, freezes, reopened closes and merges that bypassed the gate', ['Day', 'Event', 'Ticket', 'By', 'Reason'], report.events, (event) => [
            event.created_at.slice(0, 10),
            event.type,
            createTextCell(event.ticket),
            event.by === null ? 'the desk' : createTextCell(event.by),
            createTextCell(event.reason),
        ]),
        createSection('Skipped records', ['File', 'Why'], report.skipped, ({ path, problem }) => [
            createTextCell(path),
            createTextCell(problem),
        ]),
    ].filter(({ rows }) => rows.length > 0);
}

;// CONCATENATED MODULE: ./build/ledger/views/markdown.js



/** More axis labels would overlap. */
const CHART_WEEKS = 13;
const renderCell = (cell) => (typeof cell === 'object' ? (0,markdown_text/* formatCodeSpan */.bG)(cell.text) : String(cell));
function renderSection({ title, header, rows, rest }) {
    return [
        `### ${title}`,
        (0,markdown_text/* formatTable */.ku)(header, rows.map((row) => row.map(renderCell))),
        ...(rest ? [rest] : []),
    ];
}
function renderWeeks(weeks) {
    if (weeks.length === 0)
        return [];
    const formatSeries = (value) => `[${weeks.map(value).join(', ')}]`;
    const chart = [
        'xychart-beta',
        '  title "Claims (bars) and those reproduced (line)"',
        `  x-axis "Week of" ${formatSeries(({ week }) => `"${week.slice(5)}"`)}`,
        `  y-axis "Claims" 0 --> ${Math.max(...weeks.map(({ claims }) => claims))}`,
        `  bar ${formatSeries(({ claims }) => claims)}`,
        `  line ${formatSeries(({ reproduced }) => reproduced)}`,
    ];
    const rows = weeks.map((week) => [week.week, ...getOutcomeCells(week).map(String)]);
    return [
        '### By week',
        (0,markdown_text/* formatCodeBlock */.mU)(chart.join('\n'), 'mermaid'),
        (0,markdown_text/* formatDetails */.SE)('As a table', (0,markdown_text/* formatTable */.ku)(['Week of', ...OUTCOME_HEADER], rows)),
    ];
}
/** Renders `report` for a job summary: the totals, a chart by week, and the tables. */
function renderMarkdown(report) {
    const blocks = [
        '## Replay ledger',
        formatHeadlines(report)
            .map((line) => `- ${line}`)
            .join('\n'),
        ...renderWeeks(getLatestWeeks(report.weeks, CHART_WEEKS)),
        ...buildSections(report).flatMap(renderSection),
    ];
    return `${blocks.join('\n\n')}\n`;
}

;// CONCATENATED MODULE: ./build/action/desk/ledger-steps.js
















/** The paths that `packRecord` writes. */
const RECORD_FILES = ['receipts/*/receipt.json', 'events/*.json'];
/** Appends a desk artifact's receipts and events to the ledger. Fails for invalid files after adding the valid ones. */
async function runLedgerAddStep() {
    const paths = (0,tinyglobby_dist/* globSync */.AZ)(RECORD_FILES, { cwd: inputs/* INPUTS */.m.getText('folder') ?? '.', absolute: true });
    if (paths.length === 0)
        throw new errors/* UsageError */.eb("The artifact holds no receipt or event. Pass the desk's `artifact-id` output to this workflow.");
    const { entries, rejections } = readRecordFiles(paths);
    if (entries.length > 0) {
        const { outcome, warnings } = await addToLedger((0,runtime/* createRunnerRuntime */.l)(), (0,action_request/* getGitRepository */.Bs)(), entries, 'origin');
        for (const warning of warnings)
            core/* warning */.$e((0,util_escape/* escapeControlCharacters */.F)(warning));
        core/* info */.pq(outcome);
    }
    if (rejections.length > 0)
        throw new Error(`Not added: ${rejections.join(' ')} Replay the claim for a new receipt.`);
}
/** Writes the ledger's statistics, from the date in the `since` input, to the job summary. */
async function runLedgerReportStep() {
    const since = parseSince(inputs/* INPUTS */.m.getText('since'), inputs/* INPUTS */.m.getLabel('since'));
    const report = await createLedgerReport((0,runtime/* createRunnerRuntime */.l)(), (0,action_request/* getGitRepository */.Bs)(), since);
    if (report.skipped.length > 0)
        core/* warning */.$e(`Skipped ${(0,util_format/* pluralize */.td)(report.skipped.length, 'record')}. The summary says why.`);
    await (0,publish/* writeSummary */.Sy)(renderMarkdown(report));
}
/**
 * Verifies the ledger's history, and fails the step if a record was altered or removed. No ledger is only a warning.
 */
async function runLedgerVerifyStep() {
    const audit = await verifyLedger((0,runtime/* createRunnerRuntime */.l)(), (0,action_request/* getGitRepository */.Bs)());
    // The weekly run may come before the first record.
    if (!audit)
        return core/* warning */.$e(NO_LEDGER);
    for (const warning of audit.warnings)
        core/* warning */.$e((0,util_escape/* escapeControlCharacters */.F)(warning));
    for (const breach of audit.breaches)
        core/* error */.z3((0,util_escape/* escapeControlCharacters */.F)(breach));
    if (audit.breaches.length > 0)
        throw new Error(`The ledger does not verify. ${audit.breaches[0]} ${BREACH_ADVICE}`);
    core/* info */.pq(formatVerifiedLine(audit));
}

// EXTERNAL MODULE: ./build/replay/load-policy.js
var load_policy = __webpack_require__(81519);
;// CONCATENATED MODULE: ./build/desk/plan-command.js
















const isMethodAllowed = (policy, { via }, ticket) => getConfirmationMethods(policy, ticket).includes(via === 'review' ? via : 'comment');
function formatHelp(policy, ticket) {
    const instructions = { review: 'approve the pull request', comment: 'comment `/replay FULL_SHA`' };
    const confirm = getConfirmationMethods(policy, ticket).map((method) => instructions[method]);
    return `To confirm the claims and have them replayed, ${confirm.join(', or ')}. To accept review items, comment \`/replay accept\`. The desk leads, ${(0,identity/* formatLeads */.Xp)(policy)}, can also comment \`/replay override FULL_SHA REASON\`, \`/replay incident REASON\`, \`/replay freeze REASON\` and \`/replay unfreeze\`.`;
}
/** Returns the reply for a command whose SHA is not the full SHA of the claimed commit, or null. */
function checkCommandSha({ ticket: { pull }, claims, sha }, { via, says }) {
    const expectedSha = claims.sha !== null && isFullSha(claims.sha) ? claims.sha : 'FULL_SHA';
    const line = (0,util_format/* quoteText */.ol)(`/replay ${says.verb === 'override' ? `override ${expectedSha} REASON` : expectedSha}`);
    if (pull && via === 'review' && sha !== pull.head)
        return `Your approval is not known to be of the head, ${(0,util_format/* quoteText */.ol)((0,model_claim/* abbreviateSha */.Kx)(pull.head))}. Review that, then approve again.`;
    if (!isFullSha(sha))
        return `Name the commit in full, so that a late push cannot slip in. Comment ${line}.`;
    const subject = pull?.head === pull?.merge?.commit ? 'the commit that shipped, which is' : 'the head, which is now';
    if (pull && sha !== pull.head)
        return `${(0,util_format/* quoteText */.ol)((0,model_claim/* abbreviateSha */.Kx)(sha))} is not ${subject} ${(0,util_format/* quoteText */.ol)((0,model_claim/* abbreviateSha */.Kx)(pull.head))}. Review that, then comment ${line}.`;
    const mismatchedClaim = !pull && claims.claims.find((claim) => claim.sha === null || claim.sha.length < 7 || !sha.startsWith(claim.sha));
    if (!mismatchedClaim)
        return null;
    return `Each claim in an issue must name the commit ${(0,util_format/* quoteText */.ol)((0,model_claim/* abbreviateSha */.Kx)(sha))}, but one names ${(0,util_format/* quoteText */.ol)(mismatchedClaim.sha ?? 'none')}. Correct the claim or the comment.`;
}
/** True if the commit is older than the issue, unless the issue's original body already claimed it. */
async function isOlderThanIssue({ github, policy }, { ticket, sha }) {
    const original = resolveClaims({ ...ticket, body: ticket.edits[0]?.diff ?? ticket.body }, policy);
    const isInOriginalBody = original.claims.some((claim) => claim.sha !== null && sha.startsWith(claim.sha));
    const commit = ticket.pull || isInOriginalBody ? null : await github.repository.getCommit(sha);
    return commit !== null && Date.parse(commit.committedDate) < Date.parse(ticket.createdAt);
}
/** False for the claimant and the opener, regardless of the policy's rule levels. */
function isSecondPerson({ claim, people }, { by }) {
    const isOpener = people?.involved.some((person) => person.role === 'opener' && (0,model_people/* isSameAccount */.se)(person, by));
    return !isOpener && !(0,model_people/* isSameLogin */.Av)(claim.claimant ?? '', by.login);
}
/** Returns why nobody can confirm the current claims, or null. */
async function checkClaims(desk, target) {
    const { claims, problem } = target.claims;
    if (claims.length === 0)
        return problem ?? 'There is no claim to replay. Add one to the description first.';
    const holds = createClaimContexts(target, undefined).flatMap((claimContext) => listValidationHolds(claimContext, desk.policy));
    const drift = holds.find(({ rule }) => rule === 'sha_drift');
    if (drift)
        return `${drift.message} The author must edit the description first. ${drift.remedy}`;
    if (claims.every(({ kind }) => kind === 'repro') || !(await isOlderThanIssue(desk, target)))
        return null;
    return `Refused. The commit ${(0,util_format/* quoteText */.ol)((0,model_claim/* abbreviateSha */.Kx)(target.sha))} is older than this issue, so it does not show that the issue was dealt with. Claim the commit that did, or close the issue as not planned.`;
}
async function planReplay(desk, target, command) {
    const { ticket, claims, sha } = target;
    const { by } = command;
    const problem = await checkClaims(desk, target);
    if (problem !== null)
        return createReplyTask(problem);
    const people = toPeople(await listContributorsWithPushers(desk, ticket, sha), by.id);
    const lead = desk.policy.leads.length === 0 && people.unknown !== null && (await (0,identity/* isLead */.jU)(desk, by)) ? by.login : undefined;
    const policy = lead === undefined ? desk.policy : { ...desk.policy, leads: [lead] };
    const contexts = createClaimContexts(target, people, by.login);
    const otherOwners = [
        ...new Set(claims.claims.flatMap(({ owner }) => (owner === null || (0,model_people/* isSameLogin */.Av)(owner, by.login) ? [] : [owner]))),
    ];
    const isWaived = policy.second_person === 'waived';
    const isOwnerRejected = contexts.some((claimContext) => hasOwnerFinding(claimContext, policy, isWaived ? 'flag' : 'hold'));
    const canOwn = !isOwnerRejected &&
        otherOwners.length === 0 &&
        contexts.every((claimContext) => isSecondPerson(claimContext, command));
    if (canOwn && isMethodAllowed(policy, command, ticket)) {
        const earlier = await listRelatedDecisions(desk.recordStore, ticket);
        const dropped = findAllDroppedCommands(ticket, earlier, claims.claims);
        const confirmed = contexts.map((claimContext) => ({
            ...claimContext,
            owner_confirmed: true,
            dropped_commands: dropped,
        }));
        return {
            ...createTask(desk, target, { status: 'confirmed', earlier }, confirmed),
            lead,
            probes: await findProbeResults(desk, target),
        };
    }
    if (isWaived)
        return planUnconfirmedReplay(desk, target, 'waived');
    if (command.via === 'dispatch')
        return planUnconfirmedReplay(desk, target, 'evidence');
    if (isOwnerRejected)
        return { ...createTask(desk, target, { status: 'note' }, contexts), lead };
    if (canOwn)
        return createReplyTask('Here a comment confirms nothing. Approve the pull request instead.');
    return createReplyTask(otherOwners.length > 0
        ? `${(0,util_format/* quoteText */.ol)(by.login)} is not the owner, ${(0,util_format/* formatList */.ki)(otherOwners)}. Ask the owner, or change \`owner\` in the claim.`
        : `${(0,util_format/* quoteText */.ol)(by.login)} opened or claimed this work, and cannot confirm it. Ask a second person.`);
}
/** Refuses an override by a lead who contributed more than a review suggestion. */
async function planOverride(desk, target, { by }) {
    const { ticket, sha } = target;
    const { claims } = target.claims;
    const { contributors } = await listContributorsWithPushers(desk, ticket, sha);
    const conflictOfInterest = claims.some(({ claimant }) => (0,model_people/* isSameLogin */.Av)(claimant ?? '', by.login))
        ? 'made the claim'
        : contributors.find((contributor) => !contributor.isSuggestion && (0,model_people/* isSameAccount */.se)(contributor, by))?.how;
    // A solo maintainer has no other lead to ask.
    if (conflictOfInterest && desk.policy.second_person !== 'waived')
        return createReplyTask(`${(0,util_format/* quoteText */.ol)(by.login)} ${conflictOfInterest}, and cannot override for it. Ask another desk lead, or have a second person confirm.`);
    const commands = claims.flatMap(({ command, kind }) => (command === null ? [] : [{ command, kind }]));
    return createTask(desk, target, { status: 'override', commands, earlier: await listRelatedDecisions(desk.recordStore, ticket) }, []);
}
/** Whether a stored decision on the issue or pull request `number` already answers the command `id`. */
async function isCommandDecided({ recordStore }, { id, number }) {
    return (await recordStore.listDecisions(ARTIFACT_NAMES.gate(number))).some(({ trigger }) => trigger === id);
}
async function planShaCommand(desk, ticket, command, sha, canDecide) {
    const { github, policy, run } = desk;
    const isGated = !ticket.pull ||
        (await isInScope(desk, ticket)) ||
        (await needsTestReview(desk, ticket)) ||
        (await wasMergedUnderIncident(desk, ticket));
    if (!isGated)
        return createReplyTask('No agent touched this pull request, so it needs no receipt. To have one, add a claim to its description.');
    const target = { ticket, claims: resolveClaims(ticket, policy), sha, trigger: command.id };
    const problem = command.says.verb === 'incident' ? null : checkCommandSha(target, command);
    if (problem !== null)
        return createReplyTask(problem);
    if (!canDecide)
        return planUnconfirmedReplay(desk, target, 'evidence');
    if (await isCommandDecided(desk, command))
        return NO_TASK;
    if (hasChangedSince(ticket, command.at ?? (await github.runs.getRun(run.id))?.created_at ?? '', policy)) {
        const remedy = command.via === 'review' ? 'approve again' : 'repeat the command';
        return createReplyTask(`The claims or their links changed after your ${command.via}. Read them again, then ${remedy}.`);
    }
    if (command.says.verb === 'incident')
        return planIncident(desk, target, command);
    return command.says.verb === 'override' ? planOverride(desk, target, command) : planReplay(desk, target, command);
}
async function createCommandTask(desk, command, canDecide) {
    const { github, recordStore, policy, run } = desk;
    const { by, says, app } = command;
    if (app !== null)
        return createReplyTask(`The app ${(0,util_format/* quoteText */.ol)(app)} wrote that comment, so it counts for nothing. Write it on GitHub in person.`);
    // The gate reads acceptances from the timeline.
    if (says.verb === 'accept')
        return NO_TASK;
    if (run.isRerun && command.via !== 'dispatch')
        return createReplyTask(`A re-run confirms and orders nothing. Give a new ${command.via} instead.`);
    const ticket = await resolveShippedTicket(desk, await github.ticketReader.read(command.number));
    const isUnsupportedMethod = says.verb === 'replay' &&
        !isFullSha(says.sha) &&
        command.via === 'comment' &&
        !isMethodAllowed(policy, command, ticket);
    if (says.verb === 'help' || isUnsupportedMethod)
        return createReplyTask(formatHelp(policy, ticket));
    if (says.verb !== 'replay' && !(await (0,identity/* isLead */.jU)(desk, by)))
        return createReplyTask(`Only a desk lead can ${says.verb === 'incident' ? 'declare an incident' : says.verb}. The leads are ${(0,identity/* formatLeads */.Xp)(policy)}.`);
    if ('reason' in says && says.reason === '' && (says.verb !== 'override' || isFullSha(says.sha)))
        return createReplyTask(`Give the reason at the end of the line. It is recorded with the ${says.verb}.`);
    if (says.verb === 'incident')
        return planShaCommand(desk, ticket, command, ticket.pull?.head ?? '', canDecide);
    if ('sha' in says)
        return planShaCommand(desk, ticket, command, says.sha, canDecide);
    // A redelivered event must not undo a later freeze or unfreeze.
    const laterRecords = await recordStore.listRecords(ARTIFACT_NAMES.freezeCommands, command.at ?? '');
    if (laterRecords.some(({ trigger }) => trigger === command.id))
        return NO_TASK;
    return { ...NO_TASK, record: createEmptyRecord(run.id, command.id, command.number) };
}
/** Plans a command. Returns null (no run, no reply) unless it is a dispatch or from a person with write access. */
async function planCommand(desk, command, isOnDefaultBranch = true) {
    const isAuthorized = (0,identity/* isPerson */.KA)(command.by, desk.policy) && (await desk.github.repository.canWrite(command.by.login));
    // Only writers can dispatch. A bot's dispatch produces evidence only.
    if (!isAuthorized && command.via !== 'dispatch')
        return null;
    return {
        ...(await createCommandTask(desk, command, isAuthorized && isOnDefaultBranch && !desk.run.isRerun)),
        command,
    };
}

;// CONCATENATED MODULE: ./build/desk/plan-evidence.js





function removeLastLabel(ticket) {
    const added = ticket.timeline.findLast(({ type }) => type === 'LabeledEvent');
    const labels = ticket.labels.filter((label) => label !== added?.label?.name);
    return { ...ticket, labels, timeline: ticket.timeline.filter((event) => event !== added) };
}
/**
 * True if the label that put `ticket` in scope needs no replay: the evidence exists, or the first run on `head` reads
 * the label too. Opening a pull request with a label starts two runs.
 */
async function isLabelCovered({ github, recordStore, policy, run }, ticket, head) {
    if (run.isRerun)
        return false;
    if (await recordStore.findEvidence(computeEvidenceKey(ticket, policy), head))
        return true;
    const firstRun = (await github.runs.listLatest({ event: 'pull_request', head_sha: head })).findLast(({ path, head_branch: branch }) => path === run.path && branch === ticket.pull?.branch);
    if (!firstRun || firstRun.id >= run.id || firstRun.status === 'completed')
        return false;
    const labeledAt = Date.parse(ticket.timeline.findLast(({ type }) => type === 'LabeledEvent')?.createdAt ?? '');
    return (await github.runs.listJobs(firstRun.id)).every(({ started_at: startedAt }) => Date.parse(startedAt) > labeledAt);
}
/** Plans an evidence replay for a `pull_request` event, unless the claims and the scope are unchanged. */
async function planEvidence(desk, trigger) {
    const { github, policy } = desk;
    const { number, head, previousBody, action } = trigger;
    const ticket = await github.ticketReader.read(number);
    // A later push has its own run.
    if (ticket.pull?.head !== head)
        return NO_TASK;
    const isGated = await isInScope(desk, ticket);
    if (!isGated && !(await needsTestReview(desk, ticket)))
        return NO_TASK;
    const claims = resolveClaims(ticket, policy);
    const beforeEdit = previousBody === null ? null : { ...ticket, body: previousBody };
    const isNoOpEdit = beforeEdit !== null &&
        computeEvidenceKey(beforeEdit, policy) === computeEvidenceKey(ticket, policy) &&
        resolveClaims(beforeEdit, policy).explicit === claims.explicit;
    const isNoOpLabel = action === 'labeled' &&
        (!isGated ||
            policy.scope === 'all' ||
            hasAgentActivity(removeLastLabel(ticket), policy) ||
            (await isLabelCovered(desk, ticket, head)));
    if (isNoOpEdit || isNoOpLabel)
        return NO_TASK;
    // A fork's token may be unable to read permissions. A duplicate replay is better than none.
    if (isGated && (await shouldReplayAutomatically(desk, ticket).catch(() => false)))
        return NO_TASK;
    return planUnconfirmedReplay(desk, { ticket, claims, sha: head, trigger: `run-${desk.run.id}` }, 'evidence');
}

;// CONCATENATED MODULE: ./build/desk/planner.js















/** Agents often edit the description right after a push, which triggers the desk during the push's replay. */
async function isBeingReplayed({ github, run }, fingerprint) {
    const id = (await github.runs.listArtifactsByName(ARTIFACT_NAMES.started(fingerprint))).at(-1)?.workflow_run.id;
    const other = id === undefined ? null : await github.runs.getRun(id);
    return other?.path === run.path && other.status !== 'completed';
}
async function planAutomaticReplay(desk, ticket) {
    const claims = resolveClaims(ticket, desk.policy);
    const sha = ticket.pull?.head ?? '';
    if (claims.claims.length === 0 ||
        !(await shouldReplayAutomatically(desk, ticket)) ||
        !(await isInScope(desk, ticket)))
        return null;
    if ((await loadDecidedGate(desk, ticket, claims)) || (await isBeingReplayed(desk, claims.fingerprint)))
        return null;
    if (await isAwaitingRunApproval(desk, ticket))
        return null;
    return planUnconfirmedReplay(desk, { ticket, claims, sha, trigger: `run-${desk.run.id}` }, 'waived');
}
const isAnswered = async (desk, ticket, id) => hasMessage(ticket, id) || isCommandDecided(desk, { id, number: ticket.number });
/** True if the current decision's run started after `at`. A sweep must not replace it with an older confirmation. */
async function isSuperseded(desk, ticket, at) {
    const record = (await loadDecidedGate(desk, ticket, resolveClaims(ticket, desk.policy)))?.record;
    const run = record && (await desk.github.runs.getRun(record.run));
    return Date.parse(at) < Date.parse(run?.created_at ?? '');
}
/** Plans an unanswered approval: the one that started `triggeringRun` or, in a sweep (null), any of the head. */
async function planApproval(desk, ticket, triggeringRun) {
    const { policy } = desk;
    const approvals = (0,reviews/* listActiveApprovals */.pw)(ticket).filter(({ actor, commit }) => triggeringRun ? actor?.id === triggeringRun.actor?.id : commit?.oid === ticket.pull?.head);
    const canConfirm = approvals.length > 0 && getConfirmationMethods(policy, ticket).includes('review');
    if (!canConfirm || !(await isInScope(desk, ticket)))
        return null;
    // A second approval of work that passed starts no replay. It may accept review items.
    const gate = await loadDecidedGate(desk, ticket, resolveClaims(ticket, policy));
    if (gate && gate.state !== 'failure')
        return null;
    for (const review of triggeringRun ? approvals.slice(0, 1) : approvals) {
        if (!triggeringRun && (await isSuperseded(desk, ticket, review.submittedAt)))
            continue;
        const command = (await isAnswered(desk, ticket, (0,reviews/* getReviewId */.Yg)(review)))
            ? null
            : await (0,reviews/* createReviewCommand */.mb)(desk, ticket, review, triggeringRun);
        const task = command && (await planCommand(desk, command));
        if (task)
            return task;
    }
    return null;
}
/** Plans a writer's last command, if unanswered. Ignores edited comments, since any writer can edit them. */
async function planMissedComment(desk, ticket, since) {
    const { github } = desk;
    for (const { type, id, actor: by, body, createdAt: at, lastEditedAt } of ticket.timeline.toReversed()) {
        const says = type === 'IssueComment' && at >= since && lastEditedAt === null && parseCommentCommand(body);
        if (!says || says.verb === 'accept' || !by || by.isBot || !(await github.repository.canWrite(by.login)))
            continue;
        if (await isAnswered(desk, ticket, `comment-${id}`))
            return null;
        if (says.verb === 'replay' && (await isSuperseded(desk, ticket, at)))
            return null;
        const restComment = (await github.tickets.getTimeline(ticket.number)).find((event) => event.event === 'commented' && event.id === id);
        const app = restComment?.performed_via_github_app?.slug ?? null;
        return restComment
            ? planCommand(desk, { id: `comment-${id}`, by, via: 'comment', app, number: ticket.number, at, says })
            : null;
    }
    return null;
}
async function planRefresh(desk, sha, triggeringRun) {
    const isReview = triggeringRun.event === 'pull_request_review';
    const canReplay = isReview || desk.policy.second_person === 'waived';
    if (desk.run.isRerun || triggeringRun.conclusion === runs/* AWAITS_APPROVAL */.U)
        return NO_TASK;
    for (const ticket of canReplay ? await desk.github.ticketReader.listOpenPullsByHead(sha) : []) {
        const task = await (isReview ? planApproval(desk, ticket, triggeringRun) : planAutomaticReplay(desk, ticket));
        if (task)
            return task;
    }
    return (await planIncidentFollowUp(desk, sha)) ?? NO_TASK;
}
/** Plans only the first missed command, approval or automatic replay, since a run has one record. */
async function planSweep(desk) {
    const { ticketReader } = desk.github;
    const { since, earliest, isBusy } = await computeSweepWindow(desk);
    // A run in progress may be handling what appears to be missed.
    for (const { number } of isBusy || desk.run.isRerun ? [] : await ticketReader.listOpenPulls()) {
        const ticket = await ticketReader.read(number);
        const task = (await planMissedComment(desk, ticket, earliest)) ??
            (await planApproval(desk, ticket, null)) ??
            (await planAutomaticReplay(desk, ticket));
        if (task && (task.record || task.reply !== null))
            return { ...task, sweepSince: since };
    }
    const followUp = isBusy || desk.run.isRerun ? null : await planIncidentFollowUp(desk, null);
    return { ...(followUp ?? NO_TASK), sweepSince: since };
}
function planTask(desk, trigger) {
    switch (trigger.kind) {
        case 'evidence':
            return planEvidence(desk, trigger);
        case 'refresh':
            return planRefresh(desk, trigger.sha, trigger.triggeringRun);
        case 'command':
            return planCommand(desk, trigger.command, trigger.isOnDefaultBranch);
        case 'sweep':
            return planSweep(desk);
        case 'none':
            return null;
        default:
            return NO_TASK;
    }
}
/** Decides which claims to replay, and for which owner. Returns null if the desk ignores the event. */
async function createDeskPlan(desk, trigger, settings) {
    const task = await planTask(desk, trigger);
    if (!task)
        return null;
    // The gate stands for a run of the whole suite, whatever the policy's `select` is.
    const policy = { ...desk.policy, select: 'all', ...(task.lead !== undefined && { leads: [task.lead] }) };
    if (task.probes)
        policy.trials = policy.trials?.filter((name) => name !== 'probes');
    const validity = task.contexts.map((claimContext) => listValidationHolds(claimContext, policy).length === 0);
    const plan = { sweepSince: null, ...task, ...settings, policy };
    // If the owner is refused for one claim, no claim runs.
    if (task.record?.status === 'note')
        return { ...plan, contexts: task.contexts.filter((_, index) => !validity[index]), runnable: [] };
    return { ...plan, runnable: validity.flatMap((isValid, index) => (isValid ? [index] : [])) };
}

// EXTERNAL MODULE: ./build/replay/options.js
var options = __webpack_require__(15120);
;// CONCATENATED MODULE: ./build/action/desk/plan-step.js
var plan_step_addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
    if (value !== null && value !== void 0) {
        if (typeof value !== "object" && typeof value !== "function") throw new TypeError("Object expected.");
        var dispose, inner;
        if (async) {
            if (!Symbol.asyncDispose) throw new TypeError("Symbol.asyncDispose is not defined.");
            dispose = value[Symbol.asyncDispose];
        }
        if (dispose === void 0) {
            if (!Symbol.dispose) throw new TypeError("Symbol.dispose is not defined.");
            dispose = value[Symbol.dispose];
            if (async) inner = dispose;
        }
        if (typeof dispose !== "function") throw new TypeError("Object not disposable.");
        if (inner) dispose = function() { try { inner.call(this); } catch (e) { return Promise.reject(e); } };
        env.stack.push({ value: value, dispose: dispose, async: async });
    }
    else if (async) {
        env.stack.push({ async: true });
    }
    return value;
};
var plan_step_disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
    return function (env) {
        function fail(e) {
            env.error = env.hasError ? new SuppressedError(e, env.error, "An error was suppressed during disposal.") : e;
            env.hasError = true;
        }
        var r, s = 0;
        function next() {
            while (r = env.stack.pop()) {
                try {
                    if (!r.async && s === 1) return s = 0, env.stack.push(r), Promise.resolve().then(next);
                    if (r.dispose) {
                        var result = r.dispose.call(r.value);
                        if (r.async) return s |= 2, Promise.resolve(result).then(next, function(e) { fail(e); return next(); });
                    }
                    else s |= 1;
                }
                catch (e) {
                    fail(e);
                }
            }
            if (s === 1) return env.hasError ? Promise.reject(env.error) : Promise.resolve();
            if (env.hasError) throw env.error;
        }
        return next();
    };
})(typeof SuppressedError === "function" ? SuppressedError : function (error, suppressed, message) {
    var e = new Error(message);
    return e.name = "SuppressedError", e.error = error, e.suppressed = suppressed, e;
});















/** Loads the policy from the default branch only. Inputs and claims cannot change it. */
async function loadDefaultBranchPolicy() {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const session = plan_step_addDisposableResource(env_1, new replay_session/* Session */.N((0,runtime/* createRunnerRuntime */.l)(), (0,action_request/* getGitRepository */.Bs)())
        // The owner is unknown until someone confirms, so a missing owner is only a flag.
        , false);
        // The owner is unknown until someone confirms, so a missing owner is only a flag.
        const { policy, fault } = await (0,load_policy/* loadPolicy */.t)(session, { onPullRequestEvent: true });
        if (fault)
            throw new Error(`The policy could not be read. ${fault.detail} Run again once the repository answers.`);
        return policy;
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        plan_step_disposeResources(env_1);
    }
}
const getIdleReason = (trigger) => trigger.kind === 'none' ? trigger.reason : 'the commenter is not a person with write access';
function readLegsInput() {
    const legs = [...new Set((inputs/* INPUTS */.m.getText('legs') ?? '').split(/[\s,]+/).filter(Boolean))];
    const invalidLeg = legs.find((leg) => !/^[\w.-]{1,60}$/.test(leg));
    if (invalidLeg === undefined)
        return legs.length > 0 ? legs : [''];
    throw new errors/* UsageError */.eb(`${inputs/* INPUTS */.m.getLabel('legs')} takes names of letters, digits, dots and dashes, with commas between, but one is ${(0,util_format/* quoteText */.ol)(invalidLeg)}.`);
}
/** Plans the run and sets the outputs `plan`, `matrix` and `idle`. Also judges if no claim has to run. */
async function runPlanStep() {
    const trigger = getCurrentTrigger();
    const settings = { how: (0,options/* readReplayOptions */.wv)(inputs/* INPUTS */.m, ''), legs: readLegsInput(), isOneJob: inputs/* INPUTS */.m.getFlag('one-job') };
    if (settings.isOneJob && hasWriteAuthority(trigger))
        throw new errors/* UsageError */.eb('`evidence.yml` decides nothing. Call `desk.yml` from the workflow that writes the status.');
    const desk = trigger.kind === 'none'
        ? null
        : await createDesk(await loadDefaultBranchPolicy(), settings.how.workingDirectory, trigger);
    const plan = desk && (await createDeskPlan(desk, trigger, settings));
    core/* info */.pq(plan ? `${(0,util_format/* pluralize */.td)(plan.runnable.length, 'claim')} to replay.` : `Nothing to do: ${getIdleReason(trigger)}.`);
    // With no claimed code to isolate, a separate judge job would only add a billed minute.
    const shouldJudgeNow = plan?.runnable.length === 0 && (hasWriteAuthority(trigger) || settings.isOneJob);
    if (plan?.record?.status === 'waived' && !shouldJudgeNow)
        await uploadStartMarker(plan.record);
    core/* setOutput */.uH('plan', plan ? packPlan(plan) : '');
    core/* setOutput */.uH('matrix', JSON.stringify(plan?.runnable ?? []));
    core/* setOutput */.uH('idle', !plan || shouldJudgeNow);
    if (desk && plan && shouldJudgeNow)
        await runJudge({ ...desk, policy: plan.policy }, trigger, plan, createArtifactLoader(desk, 'skipped'));
}

// EXTERNAL MODULE: ./build/replay/replay.js + 74 modules
var replay = __webpack_require__(37472);
// EXTERNAL MODULE: ./build/github/artifacts.js
var artifacts = __webpack_require__(40273);
;// CONCATENATED MODULE: ./build/action/desk/replay-step.js













async function replayClaim(plan, index) {
    const claimContext = plan.runnable.includes(index) && plan.contexts[index];
    if (!claimContext)
        throw new errors/* UsageError */.eb(`The plan has no runnable claim at index ${index}. Run the whole workflow again.`);
    const request = { repository: (0,action_request/* getGitRepository */.Bs)(), policy: { settled: plan.policy }, options: plan.how };
    const [result] = await (0,replay/* replayClaims */.l)({ ...request, claims: () => [claimContext] }, (0,runtime/* createRunnerRuntime */.l)());
    return result ?? { outputDirectory: '', files: [] };
}
async function replayAndJudge(plan) {
    const trigger = getCurrentTrigger();
    const desk = await createDesk(plan.policy, plan.how.workingDirectory, trigger);
    await runJudge(desk, trigger, plan, async (index) => {
        const { files } = await replayClaim(plan, index);
        return Object.fromEntries(files.map((file) => [(0,external_node_path_.basename)(file), (0,external_node_fs_.readFileSync)(file)]));
    });
}
/** Replays the planned claims, or only the one at the `index` input, and uploads the results for the `judge` job. */
async function runDeskReplayStep() {
    const plan = readPlanInput();
    if (!plan)
        throw new errors/* UsageError */.eb("The input `plan` is blank. Pass it the `plan` job's output of that name.");
    if (plan.isOneJob)
        return replayAndJudge(plan);
    const leg = inputs/* INPUTS */.m.getText('leg') ?? '';
    if (!plan.legs.includes(leg)) {
        const planned = (0,util_format/* formatList */.ki)(plan.legs.filter(Boolean), 10) || 'none';
        throw new errors/* UsageError */.eb(`This job's \`leg\` is ${leg ? (0,util_format/* quoteText */.ol)(leg) : 'blank'}, but the \`plan\` job's \`legs\` are ${planned}. Make the two agree.`);
    }
    const indexInput = inputs/* INPUTS */.m.getText('index');
    for (const index of indexInput === undefined ? plan.runnable : [Number(indexInput)]) {
        const { outputDirectory, files } = await replayClaim(plan, index);
        await (0,artifacts/* uploadArtifact */.m)({
            name: getObservationArtifactName(index, leg, getCurrentAttempt()),
            directory: outputDirectory,
            files,
            retentionDays: 1,
        });
    }
    core/* info */.pq('The observations are uploaded. The `judge` job gives the verdict.');
}

;// CONCATENATED MODULE: ./build/action/desk/steps.js






const STEPS = new Map([
    ['plan', runPlanStep],
    ['replay', runDeskReplayStep],
    ['judge', runJudgeStep],
    ['ledger-add', runLedgerAddStep],
    ['ledger-report', runLedgerReportStep],
    ['ledger-verify', runLedgerVerifyStep],
]);
/** Runs the desk's step `name`, such as `plan` or `judge`. Throws a `UsageError` for an unknown name. */
async function runDeskStep(name) {
    const step = STEPS.get(name);
    if (!step)
        throw new errors/* UsageError */.eb(`Unknown desk step ${(0,util_format/* quoteText */.ol)(name)}. Use one of: ${[...STEPS.keys()].join(', ')}.`);
    await step();
}


/***/ }),

/***/ 87456:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ uploadFiles)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _github_artifacts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40273);
/* harmony import */ var _runtime_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79459);




/** Uploads `contents` as the artifact `name` of the current run, and returns its id. The paths must be trusted. */
async function uploadFiles(name, contents, retentionDays) {
    const directory = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,_runtime_js__WEBPACK_IMPORTED_MODULE_2__/* .getRunnerTempDirectory */ .A)(), 'record-'));
    const files = Object.entries(contents).map(([path, content]) => {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, path)), { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, path), content);
        return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, path);
    });
    return (0,_github_artifacts_js__WEBPACK_IMPORTED_MODULE_3__/* .uploadArtifact */ .m)({ name, directory, files, retentionDays });
}


/***/ }),

/***/ 64725:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PI: () => (/* binding */ decideAcceptances),
/* harmony export */   ZP: () => (/* binding */ formatRejectedApproval),
/* harmony export */   gA: () => (/* binding */ listApproverLogins),
/* harmony export */   jj: () => (/* binding */ filterApprovals),
/* harmony export */   ol: () => (/* binding */ listApprovedCommits)
/* harmony export */ });
/* unused harmony export parseAcceptCommand */
/* harmony import */ var mdast_util_from_markdown__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(83825);
/* harmony import */ var _github_issue_or_pull_request_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75199);
/* harmony import */ var _model_people_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19275);
/* harmony import */ var _model_review_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86244);
/* harmony import */ var _util_format_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4722);
/* harmony import */ var _identity_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9928);
/* harmony import */ var _reviews_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(74121);







const ACCEPT_LINE = /^\/replay[ \t]+accept(?:[ \t]+(.*))?$/gim;
const HEX_WORD = /\b[0-9a-f]{6,}\b/gi;
/**
 * Returns the ids in the lines `/replay accept [ID...]` outside quotations, lists and code, or null without such a line.
 * An argument that has no id is returned as one, so that it matches no item and does not accept all.
 */
function parseAcceptCommand(body) {
    if (!/\/replay/i.test(body))
        return null;
    const paragraphs = (0,mdast_util_from_markdown__WEBPACK_IMPORTED_MODULE_5__/* .fromMarkdown */ .Y)(body).children.flatMap(({ type, position }) => type === 'paragraph' ? body.slice(position?.start.offset, position?.end.offset) : []);
    const argumentTexts = [...paragraphs.join('\n').matchAll(ACCEPT_LINE)].map(([, text = '']) => text.trim());
    if (argumentTexts.length === 0)
        return null;
    return argumentTexts.flatMap((text) => text.match(HEX_WORD) ?? (text || []));
}
function listApprovals(ticket) {
    const reviews = (0,_reviews_js__WEBPACK_IMPORTED_MODULE_4__/* .listActiveApprovals */ .pw)(ticket).flatMap(({ actor: by, submittedAt: at, commit, body, lastEditedAt }) => {
        const ids = parseAcceptCommand(body) ?? [];
        return by
            ? [{ by, how: 'review', at, commit: commit?.oid ?? null, ids, body, isEdited: lastEditedAt !== null }]
            : [];
    });
    const comments = ticket.timeline.flatMap(({ type, actor: by, createdAt: at, body, lastEditedAt }) => {
        const ids = type === 'IssueComment' ? parseAcceptCommand(body) : null;
        return by && ids ? [{ by, how: 'comment', at, commit: null, ids, body, isEdited: lastEditedAt !== null }] : [];
    });
    return [...reviews, ...comments].toSorted((a, b) => Date.parse(a.at) - Date.parse(b.at));
}
/** Lists who wrote the commits. An agent credits its requester as co-author, and GitHub credits a reviewer's suggestion. */
function listCommitWriters({ pull }, policy) {
    return (pull?.commits ?? []).flatMap((commit) => {
        const [author, ...coAuthors] = (0,_identity_js__WEBPACK_IMPORTED_MODULE_3__/* .isBranchUpdate */ .gX)(commit) ? [] : (0,_identity_js__WEBPACK_IMPORTED_MODULE_3__/* .listCommitAuthors */ .O4)(commit);
        if (!author)
            return [];
        const writers = commit.committedViaWeb || (0,_identity_js__WEBPACK_IMPORTED_MODULE_3__/* .isByAgent */ .Ni)(author, policy) ? [author] : [author, ...coAuthors];
        return writers.flatMap((writer) => (0,_identity_js__WEBPACK_IMPORTED_MODULE_3__/* .resolveIdentity */ .XH)(writer) ?? []);
    });
}
/**
 * Whether `by` committed or force-pushed at or before the time `at`. An amend or a rebase keeps a commit's author, and can
 * change its content. A later one leaves the approval valid, since an id covers only the edit that was approved.
 */
function hasRewrittenCommits({ pull, timeline }, { by, at }) {
    const rewrites = [
        ...(pull?.commits ?? []).flatMap(({ committer, committedViaWeb, committedDate }) => committer && !committedViaWeb ? { actor: (0,_identity_js__WEBPACK_IMPORTED_MODULE_3__/* .resolveIdentity */ .XH)(committer), createdAt: committedDate } : []),
        ...timeline.filter(({ type }) => type === 'HeadRefForcePushedEvent'),
    ];
    return rewrites.some(({ actor, createdAt }) => actor && (0,_model_people_js__WEBPACK_IMPORTED_MODULE_1__/* .isSameAccount */ .se)(actor, by) && Date.parse(createdAt) <= Date.parse(at));
}
/** Whether an approval without `ids` has one of `itemIds` in its prose, where it may be an exception or a restriction. */
const hasIdInProse = ({ ids, body }, itemIds) => ids.length === 0 && (body.match(HEX_WORD) ?? []).some((word) => itemIds.some((id) => (0,_model_review_js__WEBPACK_IMPORTED_MODULE_2__/* .matchesItemId */ .iy)(word, id)));
/** Lists the logins whose write access `filterApprovals` needs. */
function listApproverLogins(ticket, policy) {
    return [...new Set(listApprovals(ticket).flatMap(({ by }) => ((0,_identity_js__WEBPACK_IMPORTED_MODULE_3__/* .isPerson */ .KA)(by, policy) ? by.login : [])))];
}
/** Returns the approvals of people who may accept, oldest first, and why each other person's does not count. */
function filterApprovals(ticket, policy, writerLogins, itemIds) {
    const commitWriters = listCommitWriters(ticket, policy);
    const findProblem = (approval) => {
        const { by, how, isEdited } = approval;
        if (!(0,_identity_js__WEBPACK_IMPORTED_MODULE_3__/* .isPerson */ .KA)(by, policy))
            return 'a bot cannot accept';
        if (!writerLogins.has(by.login))
            return 'they have no write access';
        // Any writer can edit another person's text, and so remove its ids.
        if (isEdited)
            return `it was edited. Write a new ${how}`;
        if (hasIdInProse(approval, itemIds))
            return 'it names an item outside the command. Comment `/replay accept` with the ids to accept';
        if (policy.second_person === 'waived')
            return null;
        if (ticket.author && (0,_model_people_js__WEBPACK_IMPORTED_MODULE_1__/* .isSameAccount */ .se)(ticket.author, by))
            return 'they opened the pull request';
        if (commitWriters.some((writer) => (0,_model_people_js__WEBPACK_IMPORTED_MODULE_1__/* .isSameAccount */ .se)(writer, by)))
            return 'they wrote one of its commits';
        if (hasRewrittenCommits(ticket, approval))
            return 'they had committed to or force-pushed the branch, which can change its content. Ask another writer';
        const isCommitListTruncated = (ticket.pull?.commits.length ?? 0) >= _github_issue_or_pull_request_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_LISTED_COMMITS */ .sc;
        return isCommitListTruncated ? `GitHub lists the authors of only ${_github_issue_or_pull_request_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_LISTED_COMMITS */ .sc} commits. Squash some` : null;
    };
    const checked = listApprovals(ticket).map((approval) => ({ approval, problem: findProblem(approval) }));
    return {
        approvals: checked.flatMap(({ approval, problem }) => (problem === null ? [approval] : [])),
        problems: [
            ...new Set(checked.flatMap(({ approval, problem }) => (problem ? formatRejectedApproval(approval, problem) : []))),
        ],
    };
}
/** Formats the sentence that says that an approval accepts no review item, and gives `reason`. */
const formatRejectedApproval = ({ by, how }, reason) => `The ${how === 'review' ? 'approval' : 'comment'} of ${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_6__/* .quoteText */ .ol)(by.login)} accepts nothing: ${reason}.`;
/** Returns the head at the time of `approval`, then a review's own commit. Empty if that head is unknown. */
function listApprovedCommits({ at, commit }, heads) {
    const head = heads
        .filter((update) => Date.parse(update.at) <= Date.parse(at))
        .toSorted((a, b) => Date.parse(a.at) - Date.parse(b.at))
        .at(-1);
    // A review's commit alone is not enough: GitHub can move it to a later head.
    return head ? [...new Set([head.commit, commit ?? head.commit])] : [];
}
/** Accepts each of `items` that was reported before an approval, and that the approved commits contain. */
function decideAcceptances({ items, approvals, reports, heads }) {
    return items.flatMap(({ id, is_overflow: isOverflow }) => {
        const itemReports = reports.filter((report) => report.ids.includes(id));
        for (const approval of approvals) {
            const commits = listApprovedCommits(approval, heads);
            const isAccepted = commits.length > 0 &&
                // An overflow item stands for edits that no view shows, so only a comment with its id accepts it.
                ((approval.ids.length === 0 && !isOverflow) || approval.ids.some((text) => (0,_model_review_js__WEBPACK_IMPORTED_MODULE_2__/* .matchesItemId */ .iy)(text, id))) &&
                itemReports.some(({ at }) => Date.parse(at) < Date.parse(approval.at)) &&
                commits.every((commit) => itemReports.some((report) => report.commit === commit));
            if (isAccepted)
                return [{ id, by: approval.by.login, how: approval.how, at: approval.at, commit: commits[0] }];
        }
        return [];
    });
}


/***/ }),

/***/ 9928:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KA: () => (/* binding */ isPerson),
/* harmony export */   Ni: () => (/* binding */ isByAgent),
/* harmony export */   O4: () => (/* binding */ listCommitAuthors),
/* harmony export */   XH: () => (/* binding */ resolveIdentity),
/* harmony export */   Xp: () => (/* binding */ formatLeads),
/* harmony export */   gX: () => (/* binding */ isBranchUpdate),
/* harmony export */   jU: () => (/* binding */ isLead),
/* harmony export */   tr: () => (/* binding */ AGENT_BRANCHES),
/* harmony export */   yh: () => (/* binding */ isAgent)
/* harmony export */ });
/* harmony import */ var _model_people_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19275);
/* harmony import */ var _util_format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4722);
/* harmony import */ var _github_account_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4165);



/** Coding agents by account id (stable across renames) and by login. Other bots are not agents. */
const AGENTS = [
    [_github_account_js__WEBPACK_IMPORTED_MODULE_1__/* .COPILOT_ID */ .Tn, 'Copilot', 'copilot-swe-agent[bot]'],
    [209825114, 'claude[bot]', 'claude'],
    [199175422, 'chatgpt-codex-connector[bot]', 'codex'],
    [206951365, 'cursor[bot]'],
    [199161495, 'cursoragent'],
    [158243242, 'devin-ai-integration[bot]'],
    [161369871, 'google-labs-jules[bot]'],
];
const AGENT_EMAILS = ['noreply@anthropic.com', 'noreply@openai.com', 'codex@openai.com', 'cursoragent@cursor.com'];
const AGENT_BRANCHES = ['copilot/', 'claude/', 'codex/', 'cursor/', 'devin/', 'jules/'];
/** Whether the account is a known coding agent, or is in the policy's `agent_accounts`. */
function isAgent({ id, login }, policy) {
    const logins = [...AGENTS.flatMap(([, ...names]) => names), ...policy.agent_accounts];
    return AGENTS.some(([agent]) => agent === id) || logins.some((agent) => (0,_model_people_js__WEBPACK_IMPORTED_MODULE_0__/* .isSameLogin */ .Av)(agent, login));
}
function isAgentEmail(email) {
    return AGENT_EMAILS.includes(email.toLowerCase());
}
/** Whether `account` is neither a bot nor a coding agent. */
function isPerson(account, policy) {
    return !account.isBot && !(0,_model_people_js__WEBPACK_IMPORTED_MODULE_0__/* .isAgentLogin */ .TI)(account.login) && !isAgent(account, policy);
}
/** True if `login` is in the policy's `leads` or, when that list is empty, is a repository admin. */
async function isLead({ github, policy }, { login }) {
    if (policy.leads.length === 0)
        return (await github.repository.getPermission(login)) === 'admin';
    return policy.leads.some((lead) => (0,_model_people_js__WEBPACK_IMPORTED_MODULE_0__/* .isSameLogin */ .Av)(lead, login));
}
/** Formats the policy's `leads`, or "the repository's admins" if it has none. */
const formatLeads = ({ leads }) => (0,_util_format_js__WEBPACK_IMPORTED_MODULE_2__/* .formatList */ .ki)(leads, 10) || "the repository's admins";
const TRAILER = /^co-authored-by:[^<\n]*<([^>\n]+)>/gim;
const GITHUB_EMAIL = /^(?:(\d+)\+)?([^@]+)@users\.noreply\.github\.com$/i;
/** Lists the authors that GitHub resolved, then the email of every `Co-authored-by` trailer. */
function listCommitAuthors({ authors, message }) {
    return [...authors.nodes, ...[...message.matchAll(TRAILER)].map(([, email = '']) => ({ email, user: null }))];
}
/** Returns the GitHub account of a commit's author: the linked user, else the one in a noreply email, else null. */
function resolveIdentity({ user, email }) {
    if (user)
        return user;
    const [, id, login] = GITHUB_EMAIL.exec(email) ?? [];
    return login ? { id: id ? Number(id) : null, login } : null;
}
/** True for the merge commit that the "Update branch" button creates. */
function isBranchUpdate({ committedViaWeb, parents, message }) {
    return committedViaWeb && parents.totalCount > 1 && message.startsWith('Merge branch ');
}
/** Whether the email or the account of the commit author `author` is that of a coding agent. */
function isByAgent(author, policy) {
    const identity = resolveIdentity(author);
    return isAgentEmail(author.email) || (identity !== null && isAgent(identity, policy));
}


/***/ }),

/***/ 51323:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F3: () => (/* binding */ loadApprovals),
/* harmony export */   RJ: () => (/* binding */ formatUnusedApproval),
/* harmony export */   qn: () => (/* binding */ rejectApprovals)
/* harmony export */ });
/* harmony import */ var _acceptance_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64725);

/** Moves each approval for which `findProblem` returns a reason from `approvals` to `problems`. */
function rejectApprovals({ approvals, problems }, findProblem) {
    const added = approvals.flatMap((approval) => {
        const problem = findProblem(approval);
        return problem === null ? [] : (0,_acceptance_js__WEBPACK_IMPORTED_MODULE_0__/* .formatRejectedApproval */ .ZP)(approval, problem);
    });
    return {
        approvals: approvals.filter((approval) => findProblem(approval) === null),
        problems: [...new Set([...problems, ...added])],
    };
}
/** Applies `filterApprovals`, then rejects the comments that an app wrote under a person's name. */
async function loadApprovals(github, ticket, policy, itemIds) {
    const writerLogins = new Set();
    for (const login of (0,_acceptance_js__WEBPACK_IMPORTED_MODULE_0__/* .listApproverLogins */ .gA)(ticket, policy))
        if (await github.repository.canWrite(login))
            writerLogins.add(login);
    const filtered = (0,_acceptance_js__WEBPACK_IMPORTED_MODULE_0__/* .filterApprovals */ .jj)(ticket, policy, writerLogins, itemIds);
    if (!filtered.approvals.some(({ how }) => how === 'comment'))
        return filtered;
    const appCommentTimes = (await github.tickets.getTimeline(ticket.number)).flatMap((event) => event.event === 'commented' && event.performed_via_github_app ? Date.parse(event.created_at) : []);
    return rejectApprovals(filtered, ({ how, at }) => how === 'comment' && appCommentTimes.includes(Date.parse(at)) ? 'an app wrote it' : null);
}
/** Formats why `approval`, whose author may accept, covers no pending item. */
const formatUnusedApproval = (approval) => (0,_acceptance_js__WEBPACK_IMPORTED_MODULE_0__/* .formatRejectedApproval */ .ZP)(approval, approval.ids.length > 0
    ? 'it names no pending item that had been reported'
    : 'it came before the pending items were reported, or they must be named by id');


/***/ }),

/***/ 74121:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Yg: () => (/* binding */ getReviewId),
/* harmony export */   _$: () => (/* binding */ isReviewRunBlocked),
/* harmony export */   mb: () => (/* binding */ createReviewCommand),
/* harmony export */   pw: () => (/* binding */ listActiveApprovals)
/* harmony export */ });
/* harmony import */ var _github_runs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51018);

/** A review starts its run within seconds. A later run belongs to another action by the reviewer. */
const MAX_RUN_DELAY_MS = 300_000;
/** Returns the id under which a review is recorded as the trigger of a decision. */
const getReviewId = ({ id }) => `review-${id}`;
/**
 * Lists the active approvals, newest first. A reviewer's later change request revokes an approval. So does a later
 * dismissed review, or an author could restore the approval by dismissing the change request.
 */
function listActiveApprovals({ timeline }) {
    const reviews = timeline
        .filter(({ type }) => type === 'PullRequestReview')
        .toSorted((a, b) => b.submittedAt.localeCompare(a.submittedAt));
    const isRevoked = ({ actor }, index) => reviews
        .slice(0, index)
        .some((later) => ['CHANGES_REQUESTED', 'DISMISSED'].includes(later.state) && later.actor?.id === actor?.id);
    return reviews.filter((review, index) => review.state === 'APPROVED' && !isRevoked(review, index));
}
/** Finds the first run that the reviewer started on this branch at or after `review`. */
async function findReviewRun({ github }, { timeline }, review, pull, triggeringRun) {
    const filter = { event: 'pull_request_review', actor: review.actor?.login ?? '', created: `>=${review.submittedAt}` };
    const isNextReview = ({ type, actor, submittedAt }) => type === 'PullRequestReview' && actor?.id === review.actor?.id && submittedAt > review.submittedAt;
    const createdAt = Date.parse(triggeringRun?.created_at ?? '');
    // A filtered list can omit recent runs, so the triggering run is read by its id, unless a later review may own it.
    const isOwnRun = createdAt >= Date.parse(review.submittedAt) &&
        !timeline.some((event) => isNextReview(event) && Date.parse(event.submittedAt) <= createdAt);
    const knownRun = triggeringRun && isOwnRun ? await github.runs.getRun(triggeringRun.id) : null;
    return [...(knownRun ? [knownRun] : []), ...(await github.runs.listLatest(filter))]
        .toSorted((a, b) => a.id - b.id)
        .find((run) => run.head_branch === pull.branch &&
        [pull.headRepositoryId, github.repository.id].includes(run.head_repository?.id ?? 0) &&
        (triggeringRun === null || triggeringRun.path.replace(/@.*/, '') === run.path));
}
/** True if the run for an approval of the head waits for "Approve and run workflows". */
async function isReviewRunBlocked(desk, ticket) {
    const { pull } = ticket;
    const review = listActiveApprovals(ticket).find(({ actor, commit }) => actor?.isBot === false && commit?.oid === pull?.head);
    const run = pull && review && (await findReviewRun(desk, ticket, review, pull, null));
    return run?.conclusion === _github_runs_js__WEBPACK_IMPORTED_MODULE_0__/* .AWAITS_APPROVAL */ .U && run.head_sha === pull?.head;
}
/**
 * Converts an approval to the command `/replay SHA`. GitHub can move a review's commit to a later head, so `sha` is ''
 * unless it matches the head of the review's run. Returns null if that run awaits approval or is not `triggeringRun`.
 */
async function createReviewCommand(desk, ticket, review, triggeringRun) {
    const { number, pull, timeline } = ticket;
    const { actor: by, submittedAt: at, commit } = review;
    if (!pull || !by)
        return null;
    const run = await findReviewRun(desk, ticket, review, pull, triggeringRun);
    if (run?.conclusion === _github_runs_js__WEBPACK_IMPORTED_MODULE_0__/* .AWAITS_APPROVAL */ .U || (triggeringRun && triggeringRun.id !== run?.id))
        return null;
    const isForcePushed = timeline.some(({ type, createdAt }) => type === 'HeadRefForcePushedEvent' && Date.parse(createdAt) >= Date.parse(at));
    const isReviewRun = run && Date.parse(run.created_at) - Date.parse(at) <= MAX_RUN_DELAY_MS;
    const sha = isReviewRun && commit?.oid === run.head_sha && !isForcePushed ? run.head_sha : '';
    return { id: getReviewId(review), by, via: 'review', app: null, number, at, says: { verb: 'replay', sha } };
}


/***/ }),

/***/ 17144:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Rs: () => (/* binding */ validateReceipt),
/* harmony export */   Wy: () => (/* binding */ parseReceipt),
/* harmony export */   XL: () => (/* binding */ parseReceiptStructure)
/* harmony export */ });
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(77934);
/* harmony import */ var _model_trial_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93654);
/* harmony import */ var _model_version_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(90178);
/* harmony import */ var _rules_evaluate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3279);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(34478);
/* harmony import */ var _util_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(94891);
/* harmony import */ var _util_format_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4722);
/* harmony import */ var _digest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15179);
/* harmony import */ var _mapping_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36293);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5532);










function validateStructure(data) {
    const schema = (0,_util_json_js__WEBPACK_IMPORTED_MODULE_5__/* .isRecord */ .u)(data) ? data['schema'] : undefined;
    if (!(0,_util_json_js__WEBPACK_IMPORTED_MODULE_5__/* .isRecord */ .u)(data) || typeof schema !== 'string')
        return { problem: 'It is not a receipt: it has no `schema`.' };
    if (schema !== _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .RECEIPT_SCHEMA */ .RJ) {
        return {
            problem: `Its schema is ${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_6__/* .quoteText */ .ol)(schema)}, and this version reads ${_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .RECEIPT_SCHEMA */ .RJ}. Upgrade replay-receipt.`,
        };
    }
    const parsed = valibot__WEBPACK_IMPORTED_MODULE_7__/* .safeParse */ .xLC(_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .ReceiptSchema */ .Ci, data, { abortEarly: true });
    if (!parsed.success) {
        const [issue] = parsed.issues;
        return {
            problem: `It violates the schema at ${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_6__/* .quoteText */ .ol)(valibot__WEBPACK_IMPORTED_MODULE_7__/* .getDotPath */ .BuJ(issue) ?? '')}: ${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_6__/* .truncate */ .xv)(issue.message, 200)}.`,
        };
    }
    const receipt = parsed.output;
    if ((0,_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .computeDocumentDigest */ .Vr)(data) !== receipt.digest)
        return { problem: 'Its digest does not match: it was changed after it was made.' };
    if ((0,_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .computeDigest */ .MK)((0,_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .extractOutcome */ .wm)(receipt)) !== receipt.outcome_digest) {
        return { problem: 'Its outcome digest does not match its verdict and facts: it was changed after it was made.' };
    }
    return { receipt };
}
const formatFindingNames = (findings) => findings
    .map(({ rule, level, attention }) => `${rule} (${attention ? 'needs a look' : level})`)
    .toSorted()
    .join(', ') || 'none';
const formatItemIds = ({ review }) => review?.items
    .map(({ id }) => id)
    .toSorted()
    .join();
/** Checks that the facts that no rule reads agree with those that rules read. Returns the problem, or null. */
function findContradiction({ claim, run, setup, fault, tree }) {
    if (run && run.argv.at(-1) !== claim.command)
        return 'The command that it claims is not the one that it ran.';
    if (setup && !(0,_model_trial_js__WEBPACK_IMPORTED_MODULE_0__/* .isSuccessfulExit */ .$k)(setup) && !fault)
        return 'Its set-up failed, but it records no fault.';
    const showsChange = tree && (/^ [MD] /m.test(tree.status_porcelain) || tree.diff_stat !== '');
    const isUnlisted = showsChange && tree.changed.count + tree.changed_by_setup.count === 0;
    return isUnlisted ? 'Its git status shows a change that it does not list.' : null;
}
/** Evaluates the rules again, and returns how the result differs from `receipt`, or null if it does not. */
function findEvaluationMismatch(receipt) {
    const evaluation = (0,_rules_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .evaluateRules */ .F)((0,_mapping_js__WEBPACK_IMPORTED_MODULE_3__/* .extractFacts */ .B2)(receipt), receipt.policy);
    if (evaluation.verdict !== receipt.verdict) {
        return `It says ${receipt.verdict}, but its own facts give ${evaluation.verdict}. ${evaluation.findings[0]?.message ?? ''}`.trim();
    }
    if (formatFindingNames(evaluation.findings) !== formatFindingNames(receipt.findings)) {
        return `Its findings are ${formatFindingNames(receipt.findings)}, but its own facts give ${formatFindingNames(evaluation.findings)}.`;
    }
    if (formatItemIds(evaluation) !== formatItemIds(receipt))
        return 'Its review items are not those that its own facts give.';
    return findContradiction(receipt);
}
/** Validates the schema, digests and verdict of a stored receipt. `verify`, the ledger and the desk all use it. */
function validateReceipt(data) {
    const result = validateStructure(data);
    const problem = result.receipt ? findEvaluationMismatch(result.receipt) : null;
    if (!result.receipt || problem === null)
        return result;
    const { version } = result.receipt.environment;
    if (version.localeCompare(_model_version_js__WEBPACK_IMPORTED_MODULE_8__/* .VERSION */ .x, 'en', { numeric: true }) <= 0)
        return { problem };
    return {
        problem: `${problem} Version ${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_6__/* .quoteText */ .ol)(version)} wrote it: upgrade replay-receipt to check it.`,
        isNewer: true,
    };
}
function parseAndValidate(text, validate) {
    try {
        return validate((0,_util_json_js__WEBPACK_IMPORTED_MODULE_5__/* .parseJson */ .q)(text));
    }
    catch (error) {
        return { problem: `It is not readable JSON: ${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_6__/* .truncate */ .xv)((0,_util_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .getErrorMessage */ .u1)(error), 200)}.` };
    }
}
/** Parses `text` as a receipt, and validates its schema, digests and verdict. */
const parseReceipt = (text) => parseAndValidate(text, validateReceipt);
/** Parses `text` and validates only the schema and digests, for a caller that evaluates the rules itself. */
const parseReceiptStructure = (text) => parseAndValidate(text, validateStructure);


/***/ }),

/***/ 2298:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ analyzeCommit),
/* harmony export */   N: () => (/* binding */ listChangedTestPaths)
/* harmony export */ });
/* harmony import */ var _diff_analyze_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52865);
/* harmony import */ var _fetch_diff_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86729);
/* harmony import */ var _resolve_base_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76994);



/** Lists the files of the changed tests in `change`. They stand for the collected files, which no receipt stores. */
function listChangedTestPaths(change) {
    const { edited = [], added = [] } = change?.tests ?? {};
    return [...new Set([...edited, ...added].map(({ path }) => path))];
}
/**
 * Analyzes the change from the base of `context` to `request.sha`. It reads git and runs nothing, so no job can have
 * influenced the result. `collectedPaths` are test files, whatever `request.testFiles` matches.
 */
async function analyzeCommit(session, context, request, collectedPaths) {
    const lookup = await (0,_resolve_base_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveBase */ .g)(await session.openSource(), request.sha, context);
    if (lookup.status !== 'found')
        return lookup;
    const diff = await (0,_fetch_diff_js__WEBPACK_IMPORTED_MODULE_1__/* .fetchDiff */ .O)(session, { ...request, base: lookup.base });
    const analysis = await (0,_diff_analyze_js__WEBPACK_IMPORTED_MODULE_0__/* .analyzeChanges */ ._)(diff, new Set(collectedPaths));
    return { status: 'found', change: (0,_diff_analyze_js__WEBPACK_IMPORTED_MODULE_0__/* .toChangeFacts */ .H)(analysis, lookup.base), analysis };
}


/***/ })

};
