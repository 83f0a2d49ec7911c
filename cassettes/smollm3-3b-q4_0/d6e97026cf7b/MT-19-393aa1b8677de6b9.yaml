interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Cut
      into four slices, a whole pie weighs 800 grams. Jonna cuts every slice in half
      and loses not a crumb. What does the whole pie weigh now?\nChoices: 0 = 100
      grams.; 1 = 1,600 grams.; 2 = 400 grams.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        puzzle seems to be a bit confusing at first glance. Let''s break it down step
        by step.\n\n1. The whole pie weighs 800 grams.\n2. Jonna cuts every slice
        in half. Since the pie is cut into four slices, each slice weighs 800 / 4
        = 200 grams.\n3. When Jonna cuts each slice in half, she is essentially creating
        eight smaller pieces. However, the problem states that she loses not a crumb,
        which means the total weight of the pieces remains the same as the original
        pie.\n\nSo, the whole pie still weighs 800 grams. The answer is 0 = 100 grams.
        (Choice 0)"}}],"created":1798209648,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":138,"prompt_tokens":162,"total_tokens":300,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-7Hd2RRynlXaQzwnN99E2OGRNPozu8RLM","timings":{"cache_n":84,"prompt_n":78,"prompt_ms":4455.853,"prompt_per_token_ms":57.12632051282051,"prompt_per_second":17.505065808948363,"predicted_n":138,"predicted_ms":18916.137,"predicted_per_token_ms":138.07399270072992,"predicted_per_second":7.242493538717763}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 393aa1b8677de6b95dd77e6fcb3828083d14a42c7ee2bac67248b2c98d1b080c
  repeat: 0
version: 1
