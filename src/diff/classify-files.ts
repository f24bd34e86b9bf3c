import { posix } from 'node:path'
import { getLanguage } from '../languages/index.js'
import { isTestConfiguration } from '../policy/test-configuration.js'
import type { ChangedFile } from './changed-file.js'
import { mayBeHarness } from './harness/harness.js'
import { isSettingsFile, mayDeclareTests, type Edge, type ImportGraph } from './imports/import-graph.js'
import type { Diff } from './read-diff.js'
import { isProductionCode, mayBeSource, mayBeTestData } from './source-files.js'
import { DATA_DIRECTORY } from './tests/test-file-diff.js'

const HELPER_PATH = /(^|[/._-])(test|testing|spec)[._-]?(helpers?|utils?|support)([/._-]|$)/i
const REFERENCE_DATA_PATH = /\.[ct]sv$|reference|expected|golden|baseline|cases|vectors|snapshot|corpus/i
/** Code that runs only during development, and may import test helpers. */
const DEVELOPMENT_CODE = /\.(stories|story|bench|cy)\.\w+$|(^|\/)\.|setup|mock/i
const TEST_AFFIX = /^test_|[._-](test|spec)s?$/g
/** A directory called `test` inside a source tree, which may be a feature's name. */
const NESTED_TEST_DIRECTORY = /^(.+)\/(?:tests?|spec|e2e)\/[^/]+$/

const getStem = (path: string): string => posix.basename(path, posix.extname(path))
const isIndexFile = (path: string): boolean => getStem(path) === getLanguage(path)?.modules?.indexName
const isNamedAfter = (test: string, path: string): boolean =>
  getStem(test) !== getStem(path) && getStem(test).replace(TEST_AFFIX, '') === getStem(path)

/** Decides from the import graph which side a file is on. Each method needs evidence, and is false in doubt. */
class FileClassifier {
  constructor(
    private readonly graph: ImportGraph,
    private readonly hasTestPath: (path: string) => boolean,
    private readonly collectedFiles: ReadonlySet<string>,
  ) {}

  private isTest(path: string): boolean {
    return this.hasTestPath(path) || (this.collectedFiles.has(path) && !this.graph.embeddedTestFiles.has(path))
  }

  private isHelper(path: string): boolean {
    return HELPER_PATH.test(path) || (this.graph.testLibraryUsers.has(path) && !isIndexFile(path))
  }

  private listImporters(path: string, isBaseOnly = false): string[] {
    const shouldFollow = ({ kind, isAtBase }: Edge): boolean => kind === 'import' && (isAtBase || !isBaseOnly)
    return this.graph.findDependents([path], shouldFollow)
  }

  /** With `isBaseOnly`, an import that the change adds cannot turn an existing helper into source. */
  isImportedBySource(path: string, isBaseOnly: boolean): boolean {
    const isSource = (file: string): boolean =>
      !this.isTest(file) &&
      !this.isHelper(file) &&
      !this.graph.testFiles.has(file) &&
      !isSettingsFile(file) &&
      !DEVELOPMENT_CODE.test(file) &&
      isProductionCode({ path: file, before: null, after: null })
    return this.listImporters(path, isBaseOnly).some(isSource)
  }

  /** Whether the collected file `path` is a test as a whole, and not source that has tests or none. */
  isCollectedTest(path: string, text: string | null): boolean {
    const language = getLanguage(path)
    if (!language?.modules) return true
    if (this.graph.embeddedTestFiles.has(path)) return false
    if (this.graph.testFiles.has(path)) return !this.isImportedBySource(path, true)
    // A search for doctests collects every module.
    const mayBeTest = !language.doctestBlock || /^\s+assert /m.test(text ?? '')
    return mayBeTest && this.listImporters(path).length === 0
  }

  /** Whether only tests import `path`. A file with a test of its own, or that a manifest names, is a library's API. */
  isImportedOnlyByTests(path: string): boolean {
    const importers = this.listImporters(path)
    const isPublic = (file: string): boolean => !this.graph.listReferringSettings(file).every(isTestConfiguration)
    return (
      importers.some((file) => this.isTest(file)) &&
      [path, ...importers].every((file) => this.isTest(file) || (this.isHelper(file) && !isPublic(file))) &&
      !importers.some((file) => isNamedAfter(file, path))
    )
  }

  /** Whether tests have the name of the data file `path`, and no source or setting has it or its directory's. */
  isReadOnlyByTests(path: string): boolean {
    const readers = this.graph.listEdges(path).map(({ from }) => from)
    const isTestSide = (file: string): boolean => this.isTest(file) || HELPER_PATH.test(file)
    const hasSourceSibling = this.graph.paths
      .values()
      .some((file) => getLanguage(file) && !isTestSide(file) && posix.dirname(file) === posix.dirname(path))
    return (
      readers.length > 0 &&
      [...readers, ...this.graph.listDirectoryMentions(path).filter(getLanguage)].every(isTestSide) &&
      (!hasSourceSibling || REFERENCE_DATA_PATH.test(path))
    )
  }

  /** Whether `path` is the subject of its own tests, in a directory that only has the name of a test directory. */
  isTestSubject(path: string): boolean {
    const parent = NESTED_TEST_DIRECTORY.exec(path)?.[1]
    const manifest = getLanguage(path)?.modules?.manifest
    if (parent === undefined || this.hasTestPath(`${parent}/${posix.basename(path)}`) || this.isHelper(path))
      return false
    const isPackageRoot = this.graph.paths
      .values()
      .some((file) => posix.dirname(file) === parent && manifest?.test(file))
    const isOwnTest = (file: string): boolean => isNamedAfter(file, path) && file.startsWith(`${posix.dirname(path)}/`)
    const importers = this.listImporters(path)
    return !isPackageRoot && importers.length > 0 && importers.every(isOwnTest)
  }
}

/**
 * Returns the predicate for the test side of `diff`. A file that a runner collected is a test. A changed helper or data
 * file that only tests use belongs to them, and one that the source imports does not. Paths decide the rest.
 */
export async function classifyFiles(
  diff: Diff,
  collectedFiles: ReadonlySet<string>,
): Promise<(path: string) => boolean> {
  const { files, hasTestPath, command } = diff
  const hasSourceChange = files.some(({ path }) => getLanguage(path) && mayBeSource(path) && !hasTestPath(path))
  let instance: FileClassifier | undefined
  const getClassifier = async (): Promise<FileClassifier> =>
    (instance ??= new FileClassifier(await diff.readImportGraph(), hasTestPath, collectedFiles))

  const isTestFile = async ({ path, before, after }: ChangedFile): Promise<boolean> => {
    const language = getLanguage(path)
    // The base's version decides, so that an edit cannot move a file to the other side.
    const text = before ?? after ?? ''
    const declaresTests = mayDeclareTests(path, text)
    if (hasTestPath(path)) {
      const mayBeMisplaced = (language?.modules || path.endsWith('.json')) && !declaresTests && !isSettingsFile(path)
      // The source declares a test-only module as it does any other.
      if (!mayBeMisplaced || language?.inlineTests?.listTestModules) return true
      const classifier = await getClassifier()
      if (classifier.isImportedBySource(path, before !== null)) return false
      return DATA_DIRECTORY.test(path) || !classifier.isTestSubject(path)
    }
    // A deleted test file cannot be collected, but its siblings can.
    const isDeletedTest =
      after === null &&
      declaresTests &&
      collectedFiles.values().some((file) => posix.dirname(file) === posix.dirname(path))
    if (collectedFiles.has(path) || isDeletedTest) return (await getClassifier()).isCollectedTest(path, text)
    if (mayBeHarness(path, command)) return false
    if (language) {
      const mayBeHelper = HELPER_PATH.test(path) || language.modules?.testLibrary.test(text)
      return (
        !!mayBeHelper &&
        !language.inlineTests?.mayContainTests(text) &&
        (await getClassifier()).isImportedOnlyByTests(path)
      )
    }
    // Data that changes alone may be the product itself, such as a schema.
    const mayBeReference = mayBeTestData(path) && (hasSourceChange || REFERENCE_DATA_PATH.test(path))
    return mayBeReference && (await getClassifier()).isReadOnlyByTests(path)
  }

  const sides = new Map<string, boolean>()
  for (const file of files) sides.set(file.path, await isTestFile(file))
  for (const path of collectedFiles)
    if (!sides.has(path) && !hasTestPath(path)) sides.set(path, (await getClassifier()).isCollectedTest(path, null))
  return (path) => sides.get(path) ?? hasTestPath(path)
}
