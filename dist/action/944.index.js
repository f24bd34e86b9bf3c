export const id = 944;
export const ids = [944];
export const modules = {

/***/ 80472:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JE: () => (/* binding */ createStepApi),
/* harmony export */   RB: () => (/* binding */ listBranchRuns),
/* harmony export */   e: () => (/* binding */ listCurrentBranchRuns)
/* harmony export */ });
/* harmony import */ var _actions_github__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61351);
/* harmony import */ var _github_api_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34350);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7126);
/* harmony import */ var _request_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36353);




/** Creates an API client with the step's `token` input. Throws if that is blank. */
function createStepApi() {
    const token = _inputs_js__WEBPACK_IMPORTED_MODULE_2__/* .INPUTS */ .m.getText('token');
    if (token === undefined)
        throw new Error('The input `token` is blank.');
    const { repository } = _actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._.payload;
    return (0,_github_api_js__WEBPACK_IMPORTED_MODULE_1__/* .createGitHubApi */ ._)(token, {
        id: Number(repository?.['id']),
        name: (0,_request_js__WEBPACK_IMPORTED_MODULE_3__/* .getCurrentRepository */ .OQ)(),
        defaultBranch: String(repository?.['default_branch']),
    });
}
/** Lists the `pull_request` runs of the workflow file `workflow` on a pull request's branch, newest first. */
async function listBranchRuns(github, workflow, { branch, headRepositoryId }, knownRun) {
    // A filtered list can omit recent runs, so `knownRun`, which was read by its id, replaces its entry.
    const listed = await github.runs.listLatest({ branch }, workflow);
    return [...listed.filter(({ id }) => id !== knownRun?.id), ...(knownRun ? [knownRun] : [])]
        .filter(({ event }) => event === 'pull_request' || event === 'pull_request_target')
        .filter((run) => run.head_branch === branch && run.head_repository?.id === headRepositoryId)
        .toSorted((a, b) => b.id - a.id);
}
/** Lists the runs of the current workflow on the branch of the current run, newest first. */
async function listCurrentBranchRuns(github) {
    const run = await github.runs.getRun(_actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._.runId);
    if (!run)
        throw new Error(`The run ${_actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._.runId} was not found.`);
    const branch = { branch: run.head_branch ?? '', headRepositoryId: run.head_repository?.id ?? null };
    return listBranchRuns(github, run.path.replace(/.*\//, ''), branch, run);
}


/***/ }),

/***/ 16943:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  u: () => (/* binding */ readDecisions)
});

// EXTERNAL MODULE: ./build/desk/acceptance.js
var acceptance = __webpack_require__(64725);
// EXTERNAL MODULE: ./build/desk/load-approvals.js
var load_approvals = __webpack_require__(51323);
// EXTERNAL MODULE: ./build/rules/review-subjects.js
var review_subjects = __webpack_require__(98798);
// EXTERNAL MODULE: ./build/replay/analyze-commit.js
var analyze_commit = __webpack_require__(2298);
;// CONCATENATED MODULE: ./build/replay/items-at-commit.js


/** Computes the digests of the edits that `commit` makes as the head of the pull request of `receipt`. */
async function readEditDigests(session, receipt, commit) {
    const source = await session.openSource();
    if ((await source.findCommit(commit)).commit !== 'found')
        return new Set();
    const request = {
        sha: commit,
        command: receipt.claim.command ?? '',
        workingDirectory: receipt.checkout.working_directory,
        testFiles: receipt.policy.test_files,
    };
    const result = await (0,analyze_commit/* analyzeCommit */.I)(session, receipt, request, (0,analyze_commit/* listChangedTestPaths */.N)(receipt.change));
    return result.status === 'found' ? (0,review_subjects/* listEditDigests */._V)(result.change) : new Set();
}
/**
 * Lists the ids of the review items of `receipt` whose edit `commit` contains, and of those that are about no edit.
 * It reads git and runs nothing, so no job on `commit` can have influenced the result.
 */
async function listItemIdsAtCommit(session, receipt, commit) {
    const items = receipt.review?.items ?? [];
    const needsDiff = commit !== receipt.claim.sha && items.some(({ edit_digest: digest }) => digest !== null);
    const digests = needsDiff ? await readEditDigests(session, receipt, commit) : null;
    return items.flatMap(({ id, edit_digest: digest }) => (!digests || digest === null || digests.has(digest) ? id : []));
}

// EXTERNAL MODULE: ./build/replay/review-results.js
var review_results = __webpack_require__(29251);
// EXTERNAL MODULE: ./build/action/review/item-reports.js
var item_reports = __webpack_require__(84375);
;// CONCATENATED MODULE: ./build/action/review/read-decisions.js





/** Decides which of `ids` the one `approval` accepts. */
async function readAcceptances(state, approval, ids) {
    const { github, session, runs, receipts } = state;
    const heads = runs.toReversed().map(({ head_sha: commit, created_at: at }) => ({ commit, at }));
    // Claimed code can write anything to a log, so only git says which edits the approved commits contain.
    const contents = [];
    for (const commit of (0,acceptance/* listApprovedCommits */.ol)(approval, heads)) {
        const containedIds = [];
        for (const receipt of receipts)
            containedIds.push(...(await listItemIdsAtCommit(session, receipt, commit)));
        contents.push({ commit, at: approval.at, ids: containedIds });
    }
    const candidateIds = ids.filter((id) => contents.every((content) => content.ids.includes(id)));
    if (contents.length === 0 || candidateIds.length === 0)
        return [];
    const reports = [...contents, ...(await (0,item_reports/* readItemReports */.H)(github, runs, approval.at, candidateIds))];
    const items = (0,review_results/* listResultItems */.aA)(receipts.map((receipt) => ({ receipt }))).filter(({ id }) => candidateIds.includes(id));
    return (0,acceptance/* decideAcceptances */.PI)({ items, approvals: [approval], reports, heads });
}
/** Reads the reviews and comments of a pull request, and returns the items of `state.receipts` that they accept. */
async function readDecisions(state) {
    const { github, ticket, receipts } = state;
    const [{ policy }] = receipts;
    const itemIds = receipts.flatMap(({ review }) => review?.items.map(({ id }) => id) ?? []);
    const { approvals, problems } = await (0,load_approvals/* loadApprovals */.F3)(github, ticket, policy, itemIds);
    const pendingIds = new Set(itemIds);
    const accepted = [];
    for (const approval of approvals) {
        if (pendingIds.size === 0)
            break;
        const acceptances = await readAcceptances(state, approval, [...pendingIds]);
        accepted.push(...acceptances);
        for (const { id } of acceptances)
            pendingIds.delete(id);
        if (approval === approvals.at(-1) && acceptances.length === 0)
            problems.push((0,load_approvals/* formatUnusedApproval */.RJ)(approval));
    }
    return { accepted, ...(pendingIds.size > 0 && { problems }) };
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
