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
        answer is 3\n\nExplanation: When Jonna cuts each slice in half, she is not
        removing any material from the pie. Therefore, the total weight of the pie
        remains the same. The pie was originally 800 grams, so after cutting each
        slice in half, the total weight of the pie is still 800 grams."}}],"created":1798214987,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":68,"prompt_tokens":883,"total_tokens":951,"prompt_tokens_details":{"cached_tokens":805}},"id":"chatcmpl-f2272sRXKDgILMUdcns6a5xCRQgXd2HN","timings":{"cache_n":805,"prompt_n":78,"prompt_ms":5038.315,"prompt_per_token_ms":64.59378205128205,"prompt_per_second":15.481366290118821,"predicted_n":68,"predicted_ms":11942.799,"predicted_per_token_ms":178.2507313432836,"predicted_per_second":5.610075159097963}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: f4081a543e0d9c33d93a8f8bfec31195892bc32d83faef63c7a19e203153814c
  repeat: 0
version: 1
