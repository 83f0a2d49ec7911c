interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Thirty
      years ago an eight-year-old sat for a very accurate portrait, and nobody has
      altered it since. What age does the painted figure appear to be today?\nChoices:
      0 = Thirty-eight.; 1 = Twenty-two.; 2 = Thirty.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 3\n\nExplanation: The puzzle states that the portrait has not been
        altered since it was painted thirty years ago. If the original portrait was
        of an eight-year-old, then thirty years later, the figure would still appear
        to be eight years old. The other choices (0, 1, 2) do not align with the given
        information that the portrait has not been altered."}}],"created":1798276104,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":81,"prompt_tokens":502,"total_tokens":583,"prompt_tokens_details":{"cached_tokens":433}},"id":"chatcmpl-0b3KrN6X28t2JBhy8SOC0LKDHErlD4Sq","timings":{"cache_n":433,"prompt_n":69,"prompt_ms":2736.503,"prompt_per_token_ms":39.65946376811594,"prompt_per_second":25.214662655220916,"predicted_n":81,"predicted_ms":32218.927,"predicted_per_token_ms":402.7365875,"predicted_per_second":2.4830125472521165}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 618ac27c3344a2c216c181af2749a04ff68bfdeb744b2c6c7e8ca0e31cf33839
  repeat: 0
version: 1
