interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Hugo
      drags a folder of two thousand pages into the bin and empties it. The cleaner
      finds no paper anywhere, and nothing has been carried out, burnt or shredded.
      Why?\nChoices: 0 = He took the rubbish outside himself.; 1 = He fed every page
      through the shredder.; 2 = He deleted the folder on his laptop.; 3 = None of
      above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 3\n\nExplanation: The puzzle states that the cleaner finds no paper
        anywhere, and nothing has been carried out, burnt, or shredded. This implies
        that the paper was not physically removed from the location. The options provided
        (0, 1, 2) all involve physical actions (dragging, shredding, deleting) that
        would result in the paper being physically removed from the location. Since
        none of these options are possible, the correct answer is 3."}}],"created":1798276794,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":98,"prompt_tokens":523,"total_tokens":621,"prompt_tokens_details":{"cached_tokens":433}},"id":"chatcmpl-UVdCTs8KbgngLbVXCjfIqZbUSKQg3nUS","timings":{"cache_n":433,"prompt_n":90,"prompt_ms":3171.742,"prompt_per_token_ms":35.24157777777778,"prompt_per_second":28.37557405362731,"predicted_n":98,"predicted_ms":48981.489,"predicted_per_token_ms":504.9638041237113,"predicted_per_second":1.9803399606737149}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: c181c48212032a0cea4b53be4c2f4f6110771cb4b06cd270d59678147ce4fb34
  repeat: 0
version: 1
