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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the pie is still whole. Choice 1 fails, because cutting the
        slices in half does not double the weight. Choice 2 fails, because the pie
        is still whole, not cut into smaller pieces. The question is a trick, as the
        pie is still one whole pie, so its weight remains the same. No choice fits,
        which rules out choice 3. The answer is 3"}}],"created":1798220394,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":86,"prompt_tokens":1372,"total_tokens":1458,"prompt_tokens_details":{"cached_tokens":1294}},"id":"chatcmpl-O0Np8uvHQkSKpYOEHP8pxMsDSjai5NEk","timings":{"cache_n":1294,"prompt_n":78,"prompt_ms":5770.756,"prompt_per_token_ms":73.98405128205128,"prompt_per_second":13.516426617240443,"predicted_n":86,"predicted_ms":15988.37,"predicted_per_token_ms":188.0984705882353,"predicted_per_second":5.316364332324058}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: dd044194b79df9402655c18f45d33bbfe8979bd25139607611c61ed2485ceebd
  repeat: 0
version: 1
