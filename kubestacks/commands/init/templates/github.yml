# Checks and plans each pull request, and deploys what reaches main. kubestacks' docs/ci.md says what to set up.
name: kubestacks

on:
  pull_request:
  push:
    branches: [main]
  workflow_dispatch:
    inputs:
      stack:
        description: The stack that the consent below is for
      allow_destroy:
        description: Protected names that this run may destroy, with commas between them

permissions:
  contents: read

# Terraform that is cut off may lose state or keep its lock, so a newer run waits.
concurrency:
  group: kubestacks-${{ github.event.pull_request.number || github.ref }}
  cancel-in-progress: false

defaults:
  run:
    shell: bash
    working-directory: . # The folder that holds cdktf.json.

jobs:
  check:
    runs-on: ubuntu-24.04
    outputs:
      stacks: ${{ steps.list.outputs.stacks }}
    steps:
      - &checkout
        uses: actions/checkout@v4
        with:
          persist-credentials: false
      - &python
        uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - &node
        uses: actions/setup-node@v4
        with:
          node-version: "22"
      - &install
        name: Install kubestacks
        # Whoever registered the bare name on a package index would get these credentials.
        run: |
          if ! grep -Eqs '^(kubestacks *@ *[a-z]|[^#]*kubestacks-[^/]*\.whl)' requirements.txt; then
            echo "::error::requirements.txt must say where kubestacks comes from;" \
              "add a line like 'kubestacks @ git+https://HOST/kubestacks@COMMIT', or a wheel's path"
            exit 1
          fi
          python -m pip install --requirement requirements.txt
      - name: Check
        run: kubestacks check clusters
      - name: Test
        run: kubestacks-python -m unittest discover tests
      - name: List the stacks
        id: list
        env:
          STACK: ${{ inputs.stack }}
          ALLOW_DESTROY: ${{ inputs.allow_destroy }}
        run: |
          kubestacks-python - <<'PYTHON'
          import json, os, sys
          from stacks.testing import cluster_files, synthesized

          stacks = []
          for file in cluster_files("clusters"):
              (backend,) = json.loads(synthesized(file))["terraform"]["backend"]
              stacks.append({"stack": file.name.partition(".")[0], "file": str(file), "backend": backend})
          names = [each["stack"] for each in stacks]
          if os.environ["ALLOW_DESTROY"] and os.environ["STACK"] not in names:
              sys.exit(f"::error::Consent is for one stack; name one of {', '.join(names)}")
          with open(os.environ["GITHUB_OUTPUT"], "a") as output:
              print(f"stacks={json.dumps(stacks)}", file=output)
          PYTHON

  plan:
    name: plan ${{ matrix.stack }}
    needs: check
    # A plan runs the branch's code with the credentials, so never a fork's. Dependabot gets no secrets.
    if: >-
      github.event_name == 'pull_request'
      && github.event.pull_request.head.repo.full_name == github.repository
      && github.actor != 'dependabot[bot]'
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      pull-requests: write
    strategy: &each_stack
      fail-fast: false # One stack's failure would cut off the others.
      matrix:
        include: ${{ fromJSON(needs.check.outputs.stacks) }}
    env: &stack
      STACK: ${{ matrix.stack }}
      FILE: ${{ matrix.file }}
      BACKEND: ${{ matrix.backend }}
    steps:
      - *checkout
      - *python
      - *node
      - &terraform
        uses: hashicorp/setup-terraform@v3
        with:
          terraform_version: "^1.10.0"
          terraform_wrapper: false # It would change the exit codes and the output.
      - *install
      - &prepare
        name: Prepare
        env:
          CLOUDS_YAML: ${{ secrets.CLOUDS_YAML }}
        run: |
          if [ "$BACKEND" = local ]; then
            echo "::error::$STACK keeps its state in a local file, which would be lost with this runner;" \
              "set 'state' to s3, pg or http"
            exit 1
          fi
          if [ ! -f "clusters/$STACK.terraform.lock.hcl" ]; then
            echo "::warning::Each run may get newer providers; run 'kubestacks lock' on $STACK's file," \
              "and commit clusters/$STACK.terraform.lock.hcl"
          fi
          if [ -n "$CLOUDS_YAML" ]; then
            (umask 077 && printf '%s\n' "$CLOUDS_YAML" >"$RUNNER_TEMP/clouds.yaml")
            echo "OS_CLIENT_CONFIG_FILE=$RUNNER_TEMP/clouds.yaml" >>"$GITHUB_ENV"
          fi
      - name: Plan
        env: &credentials
          OS_CLOUD: ${{ vars.OS_CLOUD }}
          OS_PASSWORD: ${{ secrets.OS_PASSWORD }}
          IC_API_KEY: ${{ secrets.IC_API_KEY }}
          CLOUDFLARE_API_TOKEN: ${{ secrets.CLOUDFLARE_API_TOKEN }}
          PG_CONN_STR: ${{ secrets.PG_CONN_STR }}
          PGPASSWORD: ${{ secrets.PGPASSWORD }}
          AWS_ACCESS_KEY_ID: ${{ secrets.AWS_ACCESS_KEY_ID }}
          AWS_SECRET_ACCESS_KEY: ${{ secrets.AWS_SECRET_ACCESS_KEY }}
          TF_HTTP_USERNAME: ${{ secrets.TF_HTTP_USERNAME }}
          TF_HTTP_PASSWORD: ${{ secrets.TF_HTTP_PASSWORD }}
          TF_VAR_cloud_credential_id: ${{ secrets.TF_VAR_cloud_credential_id }}
          TF_VAR_cloud_credential_secret: ${{ secrets.TF_VAR_cloud_credential_secret }}
          TF_VAR_snapshots_access_key: ${{ secrets.TF_VAR_snapshots_access_key }}
          TF_VAR_snapshots_secret_key: ${{ secrets.TF_VAR_snapshots_secret_key }}
        run: |
          # This plan is never applied, and its hold on the state would fail a deploy that runs beside it.
          export TF_CLI_ARGS_plan=-lock=false
          status=0
          kubestacks plan "$FILE" --markdown >"$RUNNER_TEMP/draft.md" || status=$?
          case $status in
            0 | 2) ;;
            3) echo "::warning::The plan for $STACK is destructive" ;;
            *) exit "$status" ;;
          esac
          mv "$RUNNER_TEMP/draft.md" "$RUNNER_TEMP/plan.md"
          cat "$RUNNER_TEMP/plan.md" >>"$GITHUB_STEP_SUMMARY"
      - name: Comment
        if: ${{ !cancelled() }} # After a failure too, or the last commit's plan would stand.
        env:
          GH_TOKEN: ${{ github.token }}
          NUMBER: ${{ github.event.pull_request.number }}
          COMMIT: ${{ github.event.pull_request.head.sha }}
        run: |
          export MARK="<!-- kubestacks plan $STACK -->"
          plan=$RUNNER_TEMP/plan.md
          {
            printf '%s\n\n' "$MARK"
            if [ ! -s "$plan" ]; then
              echo "**The plan for \`$STACK\` failed.**"
            elif [ "$(wc -c <"$plan")" -gt 60000 ]; then
              echo "**The plan for \`$STACK\` is too long for a comment.** It is in the run's summary."
            else
              cat "$plan"
            fi
            printf '\nFor %s, from [this run](%s).\n' \
              "$COMMIT" "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/actions/runs/$GITHUB_RUN_ID"
          } >"$RUNNER_TEMP/comment.md"
          issues=repos/$GITHUB_REPOSITORY/issues
          ours='.[] | select(.user.login == "github-actions[bot]" and (.body | startswith(env.MARK))) | .id'
          id=$(gh api --paginate "$issues/$NUMBER/comments" --jq "$ours" | tail -n 1)
          if [ -n "$id" ]; then
            gh api --silent --method PATCH "$issues/comments/$id" --field "body=@$RUNNER_TEMP/comment.md"
          else
            gh api --silent --method POST "$issues/$NUMBER/comments" --field "body=@$RUNNER_TEMP/comment.md"
          fi

  deploy:
    name: deploy ${{ matrix.stack }}
    needs: check
    if: github.event_name != 'pull_request' && github.ref == 'refs/heads/main'
    runs-on: ubuntu-24.04
    strategy: *each_stack
    env: *stack
    steps:
      - name: Refuse an old commit
        if: github.run_attempt != '1'
        working-directory: .
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          newest=$(gh api "repos/$GITHUB_REPOSITORY/git/ref/${GITHUB_REF#refs/}" --jq .object.sha)
          if [ "$newest" != "$GITHUB_SHA" ]; then
            echo "::error::The branch has moved on, and this would undo its changes; run the workflow anew"
            exit 1
          fi
      - *checkout
      - *python
      - *node
      - *terraform
      - *install
      - *prepare
      - name: Take the consent
        if: github.event_name == 'workflow_dispatch' && inputs.stack == matrix.stack
        env:
          NAMES: ${{ inputs.allow_destroy }}
        run: printf '%s' "$NAMES" >"$RUNNER_TEMP/consent"
      - name: Deploy
        env: *credentials
        run: |
          names=()
          if [ -f "$RUNNER_TEMP/consent" ]; then
            read -ra names <<<"$(tr ',\n' '  ' <"$RUNNER_TEMP/consent")"
          fi
          exec kubestacks deploy "$FILE" --yes "${names[@]/#/--allow-destroy=}"
