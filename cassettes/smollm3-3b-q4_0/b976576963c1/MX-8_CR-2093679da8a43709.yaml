interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Liesl
      has never learnt a foreign language. On her first trip abroad she buys a local
      paper in Berlin, printed in German, and reads every word without help. How?\nChoices:
      0 = She buys the edition that is printed in English.; 1 = She is from Austria,
      where German is spoken.; 2 = She only looks at the photographs.; 3 = None of
      above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 3\n\nExplanation: The question states that Liesl has never learnt
        a foreign language, which implies that she is not familiar with German. However,
        the scenario describes her reading the German newspaper without any help,
        which contradicts the premise that she has never learned the language. Therefore,
        none of the provided choices (0, 1, or 2) can be correct, as they all attempt
        to provide a plausible explanation that contradicts the initial condition."}}],"created":1798276846,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":96,"prompt_tokens":524,"total_tokens":620,"prompt_tokens_details":{"cached_tokens":433}},"id":"chatcmpl-ngFzmO4JJk3S0MVfOG5wu9GzHhN2hyXh","timings":{"cache_n":433,"prompt_n":91,"prompt_ms":3070.47,"prompt_per_token_ms":33.74142857142857,"prompt_per_second":29.637156526525256,"predicted_n":96,"predicted_ms":48866.446,"predicted_per_token_ms":514.3836421052632,"predicted_per_second":1.9440742631457175}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 2093679da8a437091bef527c89913c35aa70efeca0f121f6d46e14511f2ea52d
  repeat: 0
version: 1
